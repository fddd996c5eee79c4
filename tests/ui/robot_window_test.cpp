#include "tests/support/editor.h"
#include "tests/support/run_tests.h"
#include "ui/robot/program_editor.h"
#include "ui/robot/robot_activity.h"
#include "ui/robot/unknowns_view.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTest>
#include <QTreeView>

using namespace gridwright;
using namespace gridwright::test;

namespace {

constexpr const char* robotRoom = "31112 20002 20002 11110";

RobotActivity& robotIn(const Editor& editor)
{
    return *editor.tab().activityAs<RobotActivity>();
}

void awaitRobot(const Editor& editor)
{
    QTRY_VERIFY_WITH_TIMEOUT(!robotIn(editor).isComputing() && !robotIn(editor).player().isPlaying(), 60'000);
}

void runToTheEnd(const Editor& editor)
{
    robotIn(editor).player().setSpeed(6);
    editor.key(Qt::Key_F7);
    awaitRobot(editor);
}

Cell robotCellIn(const Editor& editor)
{
    return editor.tab().scene().robot->state.pose.cell();
}

} // namespace

class RobotWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aWorksheetIsMadeBesideTheRobot()
    {
        Editor editor(exampleMaze);
        editor.key(Qt::Key_F12);
        editor.onDialog(Editor::acceptWhenReady);
        editor.chooseFile("tasks.pdf");
        editor.trigger("worksheet");
        QVERIFY(editor.folder.read("tasks-key.pdf").startsWith("%PDF"));
        editor.trigger("copyAnswer");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("a0 - b0"));
    }

    static void aCrashShowsItsWallAndItsLineAndChangesNothing()
    {
        const Editor editor(robotRoom);
        editor.key(Qt::Key_F12);
        editor.paste("закрасить\nвправо\nвниз");
        const Entry before = editor.document().entry();
        runToTheEnd(editor);
        QCOMPARE(editor.part<QLabel>("outcome").text(),
                 "Line 3: the robot crashed: there is a wall below it.");
        QCOMPARE(editor.tab().scene().robot->crashSide, Direction::Down);
        QCOMPARE(robotCellIn(editor), Cell(1, 0));
        editor.key(Qt::Key_PageUp);
        editor.key(Qt::Key_PageUp);
        QCOMPARE(robotCellIn(editor), Cell(0, 0));
        QVERIFY(editor.document().entry() == before);
    }

    static void aBreakpointPausesWithVariablesAndOutput()
    {
        const Editor editor(robotRoom);
        editor.key(Qt::Key_F12);
        editor.paste("цел а = 7\nвывод а + 1\nвправо");
        editor.key(Qt::Key_F8, Qt::ControlModifier);
        runToTheEnd(editor);
        QCOMPARE(editor.part<QLabel>("variables").text().simplified(), "а = 7");
        QCOMPARE(editor.part<QPlainTextEdit>("output").toPlainText(), "8");
        QCOMPARE(robotCellIn(editor), Cell(0, 0));
        runToTheEnd(editor);
        QCOMPARE(robotCellIn(editor), Cell(1, 0));
    }

    static void aDrawnWallShowsInTheNextRunAndTheProgramIsSaved()
    {
        Editor editor(robotRoom);
        editor.key(Qt::Key_F12);
        editor.paste("нц пока справа свободно; вправо; кц");
        editor.click({2, 0.5});
        runToTheEnd(editor);
        QCOMPARE(robotCellIn(editor), Cell(1, 0));
        editor.chooseFile("task.gridwright");
        editor.trigger("save");
        editor.open("copy.gridwright", editor.folder.read("task.gridwright"));
        QCOMPARE(editor.part<ProgramEditor>().text(), "нц пока справа свободно; вправо; кц");
    }

    static void movesByHandBecomeAProgramThatCanBeUndone()
    {
        const Editor editor(robotRoom);
        editor.key(Qt::Key_F12);
        editor.key(Qt::Key_F12, Qt::ShiftModifier);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return})
            editor.key(key);
        QCOMPARE(robotCellIn(editor), Cell(3, 0));
        editor.key(Qt::Key_Escape);
        editor.trigger("writeMoves");
        QCOMPARE(editor.part<ProgramEditor>().text(),
                 "from robot import *\n\nfor i in range(3):\n    move_right()\npaint()\n");
        editor.trigger("undo");
        QCOMPARE(editor.part<ProgramEditor>().text(), "");
    }

    static void aProgramThatIsEditedElsewhereReloads()
    {
        Editor editor(robotRoom);
        editor.key(Qt::Key_F12);
        editor.folder.write("a.kum", "вверх");
        editor.chooseFile("a.kum");
        editor.trigger("openProgram");
        editor.folder.write("a.kum", "вправо\n");
        QTRY_COMPARE(editor.part<ProgramEditor>().text(), "вправо\n");
    }

    static void aTeacherStretchesMarksAndShowsWhy()
    {
        Editor editor(robotRoom);
        editor.key(Qt::Key_F12);
        editor.trigger("editSolution");
        editor.paste("нц пока справа свободно; закрасить; вправо; кц");
        editor.onDialog([](QWidget& dialog) {
            auto* unknowns = dialog.findChild<QListWidget*>();
            auto* view = dialog.findChild<UnknownsView*>();
            QTRY_COMPARE(unknowns->count(), 2);
            const double drawnCell = view->cellSize();
            const QPoint handle = view->handleOf(0).toPoint();
            QTest::mousePress(view, Qt::LeftButton, {}, handle);
            QTest::mouseMove(view, handle + QPoint(qRound(6 * drawnCell), 0));
            QTest::mouseRelease(view, Qt::LeftButton, {}, handle);
            QVERIFY(dialog.findChildren<QSpinBox*>().back()->value() == 10 && view->cellSize() < drawnCell);
            QTest::mouseClick(view, Qt::LeftButton, {}, view->labelOf(1).toPoint());
            Editor::acceptWhenReady(dialog);
        });
        editor.trigger("robotTask");
        QVERIFY(editor.document().task().stretches
                && editor.document().task().unknowns.at("1 length y 1 5").isFixed);
        editor.key(Qt::Key_F7, Qt::ControlModifier);
        awaitRobot(editor);
        QVERIFY(editor.part<QLabel>("outcome").text().startsWith("Mark 2."));

        QDir(editor.folder.path()).mkdir("class");
        editor.folder.write("class/a.kum", "нц пока справа свободно; вправо; закрасить; кц");
        editor.folder.write("class/b.kum", "нц 3 раз закрасить; вправо кц");
        editor.chooseFile("class");
        editor.onDialog([](QWidget& dialog) { qobject_cast<QDialog*>(&dialog)->accept(); });
        editor.onDialog([](QWidget& dialog) { qobject_cast<QDialog*>(&dialog)->accept(); });
        editor.trigger("testFolder");
        QTRY_VERIFY(editor.grading().work().reports.size() == 2 && !editor.grading().isRunning());
        const auto* rows = editor.window().findChild<QTreeView*>();
        QTest::mouseClick(rows->viewport(), Qt::LeftButton, {},
                          rows->visualRect(rows->model()->index(1, 0)).center());
        editor.settle();
        awaitRobot(editor);
        QVERIFY(editor.part<QLabel>("outcome").text().endsWith("1 cell missed, 1 extra cell."));
        QCOMPARE(editor.tab().scene().robot->missed, std::vector{Cell()});
    }

    static void aPupilFailsMendsAndHandsIn()
    {
        Editor editor;
        editor.switchLanguage(Language::Russian);
        editor.trigger("examTasks");
        editor.document().setCurrentIndex(26);
        const QString solution = QString::fromStdString(editor.document().task().solution.text);
        editor.onDialog(Editor::acceptWhenReady);
        editor.chooseFile("out");
        editor.trigger("assignment");
        editor.switchLanguage(Language::English);

        editor.open("mine.gridwright", editor.folder.read("out/task.gridwright"));
        const Board field = editor.document().board();
        editor.click({3, 3.5});
        editor.trigger("endActivity");
        QVERIFY(editor.document().board() == field && robotIn(editor).isPupils());
        const auto check = [&editor](const QString& program) {
            editor.part<ProgramEditor>().setFocus();
            editor.key(Qt::Key_A, Qt::ControlModifier);
            editor.paste(program.toUtf8());
            editor.key(Qt::Key_F7, Qt::ControlModifier);
            awaitRobot(editor);
            return editor.part<QLabel>("outcome").text();
        };
        QVERIFY(check(QString(solution).replace("пока не снизу свободно", "5 раз"))
                    .contains("works only while the number of steps a is 4"));
        QVERIFY(check(QString(solution).replace("пока не снизу свободно", "пока да")).contains("endless"));
        QVERIFY(QRectF(editor.view().rect()).contains(editor.view().camera().centreOf(robotCellIn(editor))));
        QVERIFY(check(solution).startsWith("Mark 2."));

        editor.onDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "Anna Li");
            Editor::acceptWhenReady(dialog);
        });
        editor.chooseFile("Anna Li.gridwright");
        editor.trigger("handIn");
        QVERIFY(editor.folder.read("Anna Li.gridwright").contains("нц пока")
                && !editor.document().isModified());
    }

    static void eachTaskKeepsItsOwnTypingAndItsSolution()
    {
        const Editor editor;
        editor.trigger("robotTasks");
        const RobotTask first = editor.document().task();
        editor.type("a");
        editor.key(Qt::Key_PageDown, Qt::ShiftModifier);
        const RobotTask second = editor.document().task();
        editor.type("b");
        QVERIFY(editor.document().currentIndex() == 1 && editor.document().task() != second);
        editor.trigger("undo");
        QVERIFY(editor.document().task() == second && *editor.document().entries().front().robot != first);

        editor.trigger("addField");
        editor.trigger("moveEarlier");
        QVERIFY(editor.document().task() == second);
        editor.trigger("deleteBoard");
        QVERIFY(editor.document().task() == second && editor.document().count() == 12);
    }

    static void aProgramWaitsForItsInput_data()
    {
        QTest::addColumn<QByteArray>("program");
        QTest::newRow("KuMir") << QByteArray("цел а; вправо; вывод '?'; ввод а; нц а раз вправо кц");
        QTest::newRow("Python") << QByteArray(
            "from robot import *\nmove_right()\nfor _ in range(int(input('?'))): move_right()");
    }

    static void aProgramWaitsForItsInput()
    {
        if (QByteArrayView(QTest::currentDataTag()) == "Python") {
            SKIP_UNLESS_LINUX();
        }
        QFETCH(const QByteArray, program);
        const Editor editor(robotRoom);
        editor.key(Qt::Key_F12);
        editor.paste(program);
        robotIn(editor).player().setSpeed(6);
        editor.key(Qt::Key_F7);
        QTRY_VERIFY_WITH_TIMEOUT(editor.part<QLineEdit>("input").hasFocus(), 60'000);
        QCOMPARE(robotCellIn(editor), Cell(1, 0));
        editor.type("2");
        editor.key(Qt::Key_Return);
        awaitRobot(editor);
        QCOMPARE(robotCellIn(editor), Cell(3, 0));
        QCOMPARE(editor.part<QPlainTextEdit>("output").toPlainText(), "?2\n");
        robotIn(editor).player().goTo(0);
        QCOMPARE(robotCellIn(editor), Cell(0, 0));
    }

    static void aLongRunInPythonIsShownToItsEnd()
    {
        SKIP_UNLESS_LINUX();
        const Editor editor(robotRoom);
        editor.key(Qt::Key_F12);
        editor.paste("from robot import *\nfor _ in range(60_000):\n    pass\nmove_right()");
        robotIn(editor).player().setSpeed(7);
        editor.key(Qt::Key_F7);
        awaitRobot(editor);
        QVERIFY(robotIn(editor).player().lastStep() > 120'000 && robotCellIn(editor) == Cell(1, 0));
    }

    static void aMicromouseIsResetWhereItIsShown()
    {
        SKIP_UNLESS_LINUX();
        const Editor editor(robotRoom);
        editor.key(Qt::Key_F12);
        editor.paste("def ask(line):\n    print(line, flush=True)\n    return input()\nask('moveForward')\n"
                     "while ask('wasReset') == 'false':\n    ask('turnLeft')\nask('ackReset')");
        editor.key(Qt::Key_F7);
        QTRY_VERIFY_WITH_TIMEOUT(robotIn(editor).player().step() > 3, 60'000);
        QCOMPARE(robotCellIn(editor), Cell(0, 1));
        const int shown = robotIn(editor).player().step();
        editor.trigger("resetMouse");
        awaitRobot(editor);
        QVERIFY(robotCellIn(editor) == Cell(0, 0) && robotIn(editor).player().lastStep() < shown + 10);
    }

    static void blocksIndentAndCloseAsTheyAreTyped()
    {
        const Editor editor(robotRoom);
        editor.key(Qt::Key_F12);
        auto& program = editor.part<ProgramEditor>();
        const auto type = [&program](const QString& text) {
            for (const QChar letter : text) {
                if (letter == '\n')
                    QTest::keyClick(&program, Qt::Key_Return);
                else
                    QTest::sendKeyEvent(QTest::Click, &program, Qt::Key_unknown, QString(letter),
                                        Qt::NoModifier);
            }
        };
        type("алг\nнач\nнц 2 раз\nвправо");
        QCOMPARE(program.text(), "алг\nнач\n  нц 2 раз\n    вправо\n  кц\nкон");
        type("\nкц\nесли да то\nвсего := 1\nиначе\nвверх\nвсе\nкон");
        QCOMPARE(
            program.text(),
            "алг\nнач\n  нц 2 раз\n    вправо\n  кц\n  если да то\n    всего := 1\n  иначе\n    вверх\n  все\nкон");
        QTRY_VERIFY(editor.part<QLabel>("outcome").text().startsWith(
            "Line 7: there is no command or variable 'всего'"));
        QVERIFY(program.markersAtLine(6) != 0 && program.markersAtLine(5) == 0);
    }

    static void aPastedProgramIsIndentedAndALoopIsPickedFromTheList()
    {
        const Editor editor(robotRoom);
        editor.key(Qt::Key_F12);
        auto& program = editor.part<ProgramEditor>();
        editor.paste("нц 2 раз\nвверх\nкц");
        QTRY_COMPARE(program.text(), "нц 2 раз\n  вверх\nкц");
        const auto pick = [&editor](int downs) {
            editor.key(Qt::Key_Space, Qt::ControlModifier);
            QWidget* list = QApplication::activePopupWidget();
            for (int down = 0; down < downs; ++down)
                QTest::keyClick(list, Qt::Key_Down);
            QTest::keyClick(list, Qt::Key_Return);
        };
        editor.key(Qt::Key_Up);
        pick(7);
        QTest::keyClicks(&program, "3");
        pick(4);
        QCOMPARE(program.text(), "нц 2 раз\n  вверх\n  нц 3 раз\n    вправо\n  кц\nкц");
    }

    static void aStoredTaskOpensWhole()
    {
        Editor editor;
        editor.open("task.gridwright", contentOf(fixturePath("robot/task.gridwright")));
        const RobotTask& task = editor.document().task();
        QCOMPARE(task.unknowns.at(StatedRange::ofAnyLength).least, 2);
        QVERIFY(task.stretches && task.program.text.contains("range(5)")
                && task.solution.language == RobotLanguage::Python);
        QVERIFY(editor.part<ProgramEditor>().hasFocus());
    }
};

int ui_robot_window_test(int argc, char** argv)
{
    return runTests<RobotWindowTest>(argc, argv);
}

#include "robot_window_test.moc"
