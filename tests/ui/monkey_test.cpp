#include "core/answer.h"
#include "core/exercise/exercise.h"
#include "core/files/formats.h"
#include "core/grid/random.h"
#include "tests/support/editor.h"
#include "tests/support/run_tests.h"
#include "ui/editor/dialogs/form_dialog.h"
#include "ui/editor/tools/board_editor.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

using namespace gridwright;
using namespace gridwright::test;

namespace {

/// All that is on offer, but for what ends the program or looks for printers.
QList<QAction*> actionsOf(const Editor& editor)
{
    static const QStringList others{"quit", "print", "worksheet", "booklet", "about"};
    QList<QAction*> actions = editor.window().findChildren<QAction*>();
    actions.removeIf([](const QAction* action) {
        const QString id = action->objectName();
        return id.isEmpty() || id.startsWith("qt_") || others.contains(id) || action->menu()
               || !action->isEnabled();
    });
    return actions;
}

void writeFilesToChoose(const Folder& folder)
{
    folder.write("maze.txt", "3132\n2202\n1110\n");
    folder.write("boards.txt", QByteArray(exampleRook) + "\n\n312\n110\n\n" + exampleSudoku);
    folder.write("bad.txt", "3132\n2402\n1110\n");
    QDir(folder.path()).mkdir("class");
    folder.write("class/wrong.py", "def f(board):\n    return []\n");
    folder.write("class/crash.py", "def f(a, b, c):\n    pass\n");
}

bool isGrading(const Editor& editor)
{
    const QDockWidget* verdicts = editor.window().findChild<QDockWidget*>();
    return verdicts && verdicts->findChild<QProgressBar*>()->isVisibleTo(verdicts);
}

void chooseFileAtRandom(const Editor& editor, QFileDialog& dialog, Random& random)
{
    static const QStringList toWrite{"out.txt", "out.gridwright", "out.png", "maze.txt", "missing/out.txt"};
    static const QStringList toOpen{"maze.txt", "boards.txt", "bad.txt", "out.txt", "out.gridwright"};
    static const QStringList programs{"class/wrong.py", "class/crash.py"};
    QString name = random.oneOf(dialog.acceptMode() == QFileDialog::AcceptSave ? toWrite : toOpen);
    if (dialog.windowTitle().contains(':'))
        name = dialog.fileMode() == QFileDialog::Directory ? "class" : random.oneOf(programs);
    // Qt's own complaints and questions are not under test.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    const QString path = editor.folder.path(name);
    if (dialog.acceptMode() == QFileDialog::AcceptSave || QFileInfo::exists(path)) {
        auto* field = dialog.findChild<QLineEdit*>("fileNameEdit");
        field->setText(path);
        QTest::keyClick(field, Qt::Key_Return);
    }
}

void answerAtRandom(const Editor& editor, QDialog& dialog, Random& random)
{
    const QPointer guard(&dialog);
    if (random.below(2) == 0)
        QTRY_VERIFY_WITH_TIMEOUT(!isGrading(editor), 120'000);
    QVERIFY2(guard, "a dialog was deleted while it was open");

    if (random.below(4) == 0) {
        dialog.reject();
    } else if (auto* files = qobject_cast<QFileDialog*>(&dialog)) {
        chooseFileAtRandom(editor, *files, random);
    } else if (const auto* question = qobject_cast<QMessageBox*>(&dialog)) {
        const QList<QAbstractButton*> buttons = question->buttons();
        random.oneOf(buttons)->click();
    } else if (dynamic_cast<FormDialog*>(&dialog)) {
        // A dialog picks its own seed, which would make the run differ from the last.
        for (QSpinBox* number : dialog.findChildren<QSpinBox*>())
            number->setValue(1 + random.below(9));
        if (dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled())
            Editor::acceptWhenReady(dialog);
    }
    if (dialog.isVisible())
        dialog.reject();
}

void closePopups()
{
    while (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
}

/// Anywhere in the window, as if there were no board: buttons, panels, tabs and the text.
void pokeAtRandom(const Editor& editor, Random& random)
{
    // A button's menu holds up the click until it is closed.
    QTimer closer;
    closer.callOnTimeout(closePopups);
    closer.start(5);
    QWindow* window = editor.window().windowHandle();
    if (random.below(2) == 0) {
        const int top = editor.tabs().y();
        const QPoint pixel(random.below(window->width()), top + random.below(window->height() - top));
        QTest::mouseClick(window, Qt::LeftButton, {}, pixel);
    } else {
        constexpr std::array keys{Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Backspace, Qt::Key_Down, Qt::Key_End,
                                  Qt::Key_0,   Qt::Key_2,   Qt::Key_7,         Qt::Key_P,    Qt::Key_Period};
        editor.key(random.oneOf(keys));
    }
    closePopups();
}

/// Does something else in the middle of a drag. The events go through the window, which then holds the mouse.
void interruptDrag(const Editor& editor, Random& random, const QString& action)
{
    const auto anyCorner = [&editor, &random] {
        const Size size = sizeOf(editor.document().board());
        return QPointF(random.below(size.width + 1), random.below(size.height + 1));
    };
    const QPointF from = anyCorner();
    if (!editor.view().viewport()->rect().contains(editor.pixelOf(from)))
        return;
    editor.press(from);
    editor.moveTo(anyCorner());
    editor.trigger(action);
    editor.moveTo(anyCorner());
    editor.release(anyCorner());
}

void actAtRandom(const Editor& editor, Random& random)
{
    constexpr std::array keys{Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up, Qt::Key_Down, Qt::Key_Escape,
                              Qt::Key_Return, Qt::Key_Delete, Qt::Key_1,  Qt::Key_R};
    const Size size = sizeOf(editor.document().board());
    const QPointF point(random.below(10 * size.width + 4) / 10.0 - 0.2,
                        random.below(10 * size.height + 4) / 10.0 - 0.2);
    const bool isOnView = editor.view().viewport()->rect().contains(editor.pixelOf(point));
    const Qt::MouseButton button = random.below(5) == 0 ? Qt::RightButton : Qt::LeftButton;
    static const QStringList switches{"predict", "drawFromStrings", "stepThrough", "checkAnswer",
                                      "walk",    "nextTab",         "topic-prim"};
    static const QStringList texts{exampleMaze,
                                   exampleRook,
                                   exampleSudoku,
                                   "312 110",
                                   "1..4\n..1.\n.1..\n4..1",
                                   "32\n14",
                                   "# hexagons\n752\n246\n451",
                                   "# rings\n0\n232313\n111111",
                                   "# triangles\n30102\n20202\n10100"};
    const int roll = random.below(18);
    if (roll >= 16) {
        const QList<QAction*> actions = actionsOf(editor);
        interruptDrag(editor, random,
                      roll == 16 ? random.oneOf(switches) : random.oneOf(actions)->objectName());
    } else if (roll == 15) {
        QGuiApplication::clipboard()->setText(random.oneOf(texts));
        editor.trigger("paste");
    } else if (roll >= 13) {
        editor.trigger(random.oneOf(switches));
    } else if (roll >= 10) {
        pokeAtRandom(editor, random);
    } else if (roll < 4) {
        const QList<QAction*> actions = actionsOf(editor);
        editor.trigger(random.oneOf(actions)->objectName());
    } else if (roll < 6) {
        editor.view().setFocus();
        editor.key(random.oneOf(keys), random.below(3) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
    } else if (roll < 8 && isOnView) {
        // Straight to the board, and not in pairs, so that anything can happen in the middle of a drag.
        QTest::mouseEvent(roll == 6 ? QTest::MousePress : QTest::MouseRelease, editor.view().viewport(),
                          button, {}, editor.pixelOf(point));
    } else if (isOnView) {
        QMouseEvent move(QEvent::MouseMove, editor.pixelOf(point),
                         editor.view().viewport()->mapToGlobal(editor.pixelOf(point)), Qt::NoButton,
                         Qt::LeftButton, {});
        QCoreApplication::sendEvent(editor.view().viewport(), &move);
    }
    editor.settle();
}

void checkViewsAgree(const Editor& editor)
{
    const Board& board = editor.document().board();
    if (const std::optional<std::string>& draft = editor.document().entry().draft) {
        QCOMPARE(editor.text().simplified(), QString::fromStdString(*draft).simplified());
    } else {
        const Result<Reading> shown = readText(editor.text().toStdString(), {.preferredKind = kindOf(board)});
        QCOMPARE(shown ? rowsOf(shown->entries) : editor.text(), editor.rows());
    }
    if (editor.tab().hidesAnswer() || !checkAnswerable(board))
        return;
    const Claim answer = defaultExercise(kindOf(board)).answer(board);
    if (const auto* edges = std::get_if<std::vector<Edge>>(&answer))
        QCOMPARE(QLocale().toULong(editor.headline().section(' ', 0, 0)), edges->size());
    else if (const int* count = std::get_if<int>(&answer))
        QCOMPARE(editor.headline().section(' ', 0, 0).toInt(), *count);
    else
        QCOMPARE(editor.headline() == "No conflicts", std::get<bool>(answer));
}

/// Goes by what the window shows, a practice or another board, so that it does not trust the permissions
/// under test.
bool isDocumentClosedToEdits(const Editor& editor)
{
    // The robot shows a copy of the field with its paint, and the user may go on editing.
    const bool showsOtherBoard = &editor.tab().activity().shownBoard() != &editor.document().board()
                                 && editor.tab().activity().id() != "robot";
    return editor.action("checkAttempt").isVisible() || showsOtherBoard;
}

/// Checks that one event changes no document but the current one, and that one only where editing is allowed.
void actAndCheck(const Editor& editor, Random& random)
{
    struct Before {
        QPointer<Document> document;
        QList<Entry> entries;
        bool mayChange;
    };
    std::vector<Before> documents;
    for (const TabPage* page : editor.tabs().pages()) {
        documents.push_back({&page->document(), page->document().entries(),
                             page == &editor.page() && !isDocumentClosedToEdits(editor)});
    }
    const QString activity = editor.tab().activity().id();
    actAtRandom(editor, random);
    for (Before& before : documents) {
        for (int index = 0;
             activity == "stepThrough" && before.document
             && index < std::min<int>(before.document->count(), static_cast<int>(before.entries.size()));
             ++index)
            before.entries[index].slide = before.document->entries()[index].slide;
        // A file that was saved over from another tab is reloaded as soon as its own tab allows edits.
        const bool wasReloaded =
            before.document && !before.document->isModified() && !before.document->file().path.isEmpty()
            && (before.document != &editor.document() || !isDocumentClosedToEdits(editor));
        QVERIFY2(!before.document || before.mayChange || wasReloaded
                     || before.document->entries() == before.entries,
                 qPrintable("a document changed during " + activity));
    }
    checkViewsAgree(editor);
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void randomUseBreaksNothing_data()
    {
        QTest::addColumn<int>("seed");
        const QStringList range = qEnvironmentVariable("GRIDWRIGHT_MONKEY_SEEDS", "1-4").split('-');
        for (int seed = range.front().toInt(); seed <= range.back().toInt(); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    static void randomUseBreaksNothing()
    {
        QFETCH(const int, seed);
        Random random(static_cast<std::uint64_t>(seed));
        Editor editor(
            std::array{"", exampleRook, exampleMaze, exampleSudoku}[static_cast<std::size_t>(seed % 4)]);
        writeFilesToChoose(editor.folder);
        editor.onAnyDialog = [&](QDialog& dialog) { answerAtRandom(editor, dialog, random); };
        QHash<const Document*, QList<Entry>> starts{{&editor.document(), editor.document().entries()}};
        const QObject context;
        connect(&editor.workspace(), &Workspace::tabAdded, &context,
                [&starts](const TabModel& tab) { starts[&tab.document()] = tab.document().entries(); });

        // A fresh tab is where a drag is most sure to draw something, so each run starts with one.
        for (const char* activity : {"predict", "drawFromStrings"}) {
            interruptDrag(editor, random, activity);
            editor.key(Qt::Key_Escape);
        }
        // Every other run starts with a verdict on its way and a dialog for it to arrive under.
        if (seed % 2 == 0) {
            editor.chooseFile("class/wrong.py");
            editor.trigger("testProgram");
            editor.onDialog([&editor](QWidget& dialog) {
                QTRY_VERIFY_WITH_TIMEOUT(!isGrading(editor), 120'000);
                dialog.close();
            });
            editor.trigger(random.below(2) == 0 ? "caption" : "saveAs");
        }
        for (int step = 0; step < 150 && !QTest::currentTestFailed(); ++step)
            actAndCheck(editor, random);

        for (const TabPage* page : editor.tabs().pages()) {
            page->document().cancelGesture();
            while (page->document().canUndo())
                page->document().undo();
            QVERIFY(page->document().entries() == starts.value(&page->document()));
        }
    }
};

int ui_monkey_test(int argc, char** argv)
{
    return runTests<MonkeyTest>(argc, argv);
}

#include "monkey_test.moc"
