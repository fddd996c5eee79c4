#include "core/programs/sandbox.h"
#include "tests/support/editor.h"
#include "tests/support/grading.h"
#include "tests/support/run_tests.h"
#include "ui/homework/verdict_table.h"
#include "ui/robot/program_editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QRadioButton>
#include <QTreeWidget>

using namespace gridwright;
using namespace gridwright::test;

namespace {

void acceptDialog(QWidget& dialog)
{
    qobject_cast<QDialog*>(&dialog)->accept();
}

void waitForMarks(Editor& editor)
{
    QTRY_VERIFY_WITH_TIMEOUT(editor.grading().work().rowCount() > 0 && !editor.grading().isRunning(), 60'000);
}

void dropClass(Editor& editor, const QString& path)
{
    if (!checkSandbox())
        editor.answer("Run Without a Sandbox");
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, {}, {});
    QDropEvent drop({300, 300}, Qt::CopyAction, &data, {}, {});
    QApplication::sendEvent(&editor.window(), &enter);
    QApplication::sendEvent(&editor.window(), &drop);
    waitForMarks(editor);
}

void markAsOffered(Editor& editor, const QString& path)
{
    editor.onDialog(acceptDialog);
    editor.onDialog(acceptDialog);
    dropClass(editor, path);
}

QTreeView& verdictRows(const Editor& editor)
{
    return *editor.window().findChild<GroupedVerdicts*>()->parent()->findChild<QTreeView*>();
}

/// The headings, and each pupil with the mark, as the table shows them.
QString shownMarks(const Editor& editor)
{
    const QAbstractItemModel& model = *verdictRows(editor).model();
    QStringList lines;
    for (int row = 0; row < model.rowCount(); ++row)
        lines << (model.index(row, 0).data().toString() + ' '
                  + model.index(row, VerdictTable::Mark).data().toString())
                     .trimmed();
    return lines.join(", ");
}

void clickPupil(const Editor& editor, const QString& name)
{
    QTreeView& rows = verdictRows(editor);
    const QModelIndex index = rows.model()->match(rows.model()->index(0, 0), Qt::DisplayRole, name).value(0);
    rows.scrollTo(index);
    QTest::mouseClick(rows.viewport(), Qt::LeftButton, {}, rows.visualRect(index).center());
}

void giveMark(Editor& editor, const QString& name, const QString& mark)
{
    clickPupil(editor, name);
    editor.onDialog([mark](QWidget& dialog) {
        dialog.findChild<QLineEdit*>()->selectAll();
        QTest::keyClicks(dialog.findChild<QLineEdit*>(), mark);
        QTest::keyClicks(dialog.findChild<QPlainTextEdit*>(), "=Well tried");
        acceptDialog(dialog);
    });
    editor.clickButton("Mark…");
}

QString writeRookClass(const Editor& editor)
{
    QDir(editor.folder.path()).mkdir("class");
    editor.folder.write("class/Ann.py", plainSolution("rook"));
    editor.folder.write("class/Bob.py", plainSolution("rook").replace("(board):", "(board)"));
    return editor.folder.path("class");
}

} // namespace

class MarkingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void init() { SKIP_UNLESS_LINUX(); }

    static void aClassIsMarkedFromAnArchiveAndItsMarksReopen()
    {
        Editor editor(exampleSudoku);
        const QString zip = writeZip(editor.folder, "class.zip",
                                     {{"Ann/main.py", "def f(board):\n    return True\n"},
                                      {"Bob/main.py", "def f(board):\n    return False\n"},
                                      {"Cat/main.py", plainSolution("sudoku")},
                                      {"Dan/notes.docx", "no solution"}});
        editor.onDialog([](QWidget& dialog) {
            dialog.findChild<QCheckBox*>()->setChecked(true);
            acceptDialog(dialog);
        });
        editor.onDialog([](QWidget& dialog) {
            auto* files = dialog.findChild<QTreeWidget*>();
            files->setCurrentItem(files->topLevelItem(3));
            QTest::keyClick(files, Qt::Key_F2);
            QTest::keyClicks(files->findChild<QComboBox*>(), "Dan");
            QTest::keyClick(files->findChild<QComboBox*>(), Qt::Key_Enter);
            QTRY_COMPARE(dialog.findChild<QLabel*>("ownerSummary")->text(), "Pupils who have handed in: 4.");
            acceptDialog(dialog);
        });
        dropClass(editor, zip);
        QVERIFY2(shownMarks(editor).startsWith("For you to look at (1), Dan, Marked (3), Ann"),
                 qPrintable(shownMarks(editor)));
        QCOMPARE(editor.window().findChild<QLabel*>("verdictSummary")->text(), "Pupils with a mark: 3 of 4.");
        for (const auto& [name, digits] : {std::pair("Ann", 2), {"Bob", 0}}) {
            clickPupil(editor, name);
            QCOMPARE(editor.rows().remove('.').remove(' ').size(), digits);
            QCOMPARE(editor.workspace().count(), 2);
        }

        const QString byTests = shownMarks(editor);
        giveMark(editor, "Bob", "B+");
        QVERIFY(shownMarks(editor).contains("Bob B+"));
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(shownMarks(editor), byTests);
        editor.key(Qt::Key_Y, Qt::ControlModifier);
        QTest::keyClick(editor.window().findChild<QComboBox*>("causes"), Qt::Key_Down);
        QCOMPARE(verdictRows(editor).model()->rowCount(), 2);

        const QByteArray task = editor.grading().work().tasks().front()->digest();
        QCOMPARE(editor.grading().work().book.task.boards.size(), 1);
        editor.restart();
        dropClass(editor, zip + ".marks.json");
        QCOMPARE(editor.grading().work().tasks().front()->digest(), task);
        editor.chooseFile("book.csv");
        editor.trigger("exportGradebook");
        QVERIFY(editor.folder.read("book.csv").contains("\"Bob\",\"B+\",")
                && editor.folder.read("book.csv").contains("\"'=Well tried\""));
        QVERIFY(editor.page().banner().text().endsWith("have no mark: 1."));
        editor.chooseFile("pages");
        editor.trigger("exportFeedback");
        QCOMPARE(QDir(editor.folder.path("pages")).entryList(QDir::Files),
                 QStringList({"Ann.pdf", "Bob.pdf", "Cat.pdf", "Dan.pdf"}));
    }

    static void aMendedCopyGetsItsMarkAndTheFileStays()
    {
        Editor editor(exampleRook);
        markAsOffered(editor, writeRookClass(editor));
        const QByteArray handedIn = editor.folder.read("class/Bob.py");
        QCOMPARE(shownMarks(editor), "For you to look at (1), Bob, Marked (1), Ann A");

        clickPupil(editor, "Bob");
        editor.onDialog([](QWidget& dialog) {
            QTest::keyClick(dialog.findChild<ProgramEditor*>(), Qt::Key_End);
            QTest::keyClicks(dialog.findChild<ProgramEditor*>(), ":");
            acceptDialog(dialog);
        });
        editor.clickButton("Mend…");
        waitForMarks(editor);
        QCOMPARE(shownMarks(editor), "Marked (2), Ann A, Bob A");
        QCOMPARE(editor.folder.read("class/Bob.py"), handedIn);

        editor.key(Qt::Key_Z, Qt::ControlModifier);
        waitForMarks(editor);
        QCOMPARE(shownMarks(editor), "For you to look at (1), Bob, Marked (1), Ann A");
    }

    static void theTeacherSaysWhichWordsAreWhich()
    {
        Editor editor(exampleSudoku);
        QDir(editor.folder.path()).mkdir("class");
        for (const char* name : {"class/Ann.py", "class/Bob.py"})
            editor.folder.write(name, sudokuInWords("Fine", "Not & fine"));
        markAsOffered(editor, editor.folder.path("class"));
        QCOMPARE(shownMarks(editor), "For you to look at (2), Ann, Bob");

        clickPupil(editor, "Bob");
        editor.onDialog([](QWidget& dialog) {
            QCOMPARE(dialog.findChild<QRadioButton*>()->text(), "Fine");
            QTest::keyClick(dialog.findChild<QRadioButton*>(), Qt::Key_Space);
            acceptDialog(dialog);
        });
        editor.clickButton("Which Is Which…");
        waitForMarks(editor);
        QCOMPARE(shownMarks(editor), "Marked (2), Ann A, Bob A");
    }

    static void anOwnMarkIsFlaggedWhenTheWorkChanges()
    {
        Editor editor(exampleRook);
        markAsOffered(editor, writeRookClass(editor));
        giveMark(editor, "Bob", "C");
        editor.folder.write("class/Bob.py", plainSolution("rook"));
        editor.trigger("testAgain");
        waitForMarks(editor);
        QCOMPARE(shownMarks(editor), "For you to look at (1), Bob, Marked (1), Ann A");
        QVERIFY(verdictRows(editor)
                    .model()
                    ->index(1, VerdictTable::Reason)
                    .data()
                    .toString()
                    .startsWith("You gave C"));
        giveMark(editor, "Bob", "B");
        QCOMPARE(shownMarks(editor), "Marked (2), Ann A, Bob B");
    }

    static void marksThatCouldNotBeSavedHoldUpQuitting()
    {
        Editor editor(exampleRook);
        const QString marks = writeRookClass(editor) + ".marks.json";
        markAsOffered(editor, editor.folder.path("class"));
        QVERIFY(QFile::remove(marks) && QDir().mkdir(marks));
        giveMark(editor, "Bob", "C");
        QVERIFY(editor.page().banner().text().contains("could not be saved"));

        editor.onDialog([](QWidget& dialog) { dialog.close(); });
        editor.trigger("quit");
        QVERIFY(editor.window().isVisible());

        QDir(editor.folder.path()).mkdir("safe");
        editor.answer("Save Elsewhere…");
        editor.chooseFile("safe/kept.marks.json");
        editor.trigger("quit");
        QTRY_VERIFY(!editor.window().isVisible());
        const QList<QJsonObject> reports = reportsOn("rook", editor.folder.path("class"),
                                                     {"--marks", editor.folder.path("safe/kept.marks.json")});
        QCOMPARE(reports.value(1)["grade"], "C");
    }
};

int ui_marking_test(int argc, char** argv)
{
    return runTests<MarkingTest>(argc, argv);
}

#include "marking_test.moc"
