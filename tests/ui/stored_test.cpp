#include "core/files/files.h"
#include "core/files/formats.h"
#include "core/files/native_format.h"
#include "core/formats/writing.h"
#include "tests/support/editor.h"
#include "tests/support/run_tests.h"

#include <QDir>
#include <QSettings>

using namespace gridwright;
using namespace gridwright::test;

namespace {

void expectEveryField(Entries entries)
{
    QCOMPARE(entries.size(), 2);
    const auto& maze = std::get<Maze>(entries[0].board);
    Marks marks{.start = Cell{0, 0}, .heading = Direction::Right, .bag = 7, .isForContest = true};
    marks.floors.set({1, 0}, {.painted = true});
    marks.floors.set({1, 1}, {.beepers = 3, .colour = Colour::DarkGray});
    QVERIFY(maze.marks() == marks && maze.isSolid({2, 0}) && maze.solidCount() == 1);
    const RobotTask& task = *entries[0].robot;
    QVERIFY(task.program == (RobotProgram{RobotLanguage::Kumir, "вправо"}));
    QVERIFY(task.solution == (RobotProgram{RobotLanguage::Python, "import robot"}));
    QVERIFY(task.stretches && task.unknowns.empty() && task.needsSameEnd);
    QCOMPARE(task.tests, "алг цел @тестирование");
    QVERIFY(entries[0].slide == (Slide{{"codes", "route"}, true, 150, 1.5, 0.5, "bfs", 4}));
    QVERIFY(entries[1].robot->continuesPrevious);
}

} // namespace

class StoredTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aDocumentOfVersionTwoOpensAndSavesWhole()
    {
        const std::vector<Entry> entries =
            loadFile(fixturePath("stored/document-2-every-field.gridwright")).value().reading.entries;
        expectEveryField(entries);
        expectEveryField(readText(writeBoards(entries, nativeFormat()).value().text).value().entries);
    }

    static void struckFieldsAreSpokenOfOnce()
    {
        const Reading old = loadFile(fixturePath("stored/document-2-every-field.gridwright")).value().reading;
        QVERIFY(old.warnings.size() == 1 && old.warnings.front().message.english().contains("struck out"));
        QVERIFY(readText(writeBoards(old.entries, nativeFormat()).value().text).value().warnings.empty());
    }

    static void aDocumentOfVersionThreeOpensAndSavesWhole()
    {
        const std::vector<Entry> entries =
            loadFile(fixturePath("stored/document-3.gridwright")).value().reading.entries;
        const RobotTask task{.solution = {.text = "закрасить"},
                             .stretches = true,
                             .border = FieldBorder::Endless,
                             .unknowns = {{"1 length x 5 7", {false, 2, 9, true}}},
                             .confirmedFor = "7",
                             .origin = "8",
                             .variant = 2};
        QVERIFY(*entries.front().robot == task);
        QVERIFY(readText(writeBoards(entries, nativeFormat()).value().text).value().entries == entries);
    }

    static void aBookOfVersionThreeOpensAndSavesWhole()
    {
        const std::vector<Entry> entries =
            readText(contentOf(fixturePath("stored/book-3.gridwright")).toStdString()).value().entries;
        const BookDesign design{
            "Mazes", "Ян", {148, 210, 12, 5}, 2, true, true, false, true, true, true, false, true, "own"};
        QVERIFY(*entries.back().page.design == design && entries.front().page.figures == "bee");
        QVERIFY(!hasSquares(entries.front().board) && sizeOf(entries.back().board) == Size(4, 4));
        QVERIFY(readText(writeBoards(entries, nativeFormat()).value().text).value().entries == entries);
    }

    static void aRecoveryFileOfVersionTwoOpensWhole()
    {
        const Editor editor;
        QVERIFY(QDir(editor.folder.path()).mkpath(".data/gridwright/recovery/old"));
        editor.folder.write(".data/gridwright/recovery/old/0001.gridwright",
                            contentOf(fixturePath("stored/recovery-2.gridwright")));
        editor.window().start({});
        editor.settle();
        QCOMPARE(editor.document().name(), "task.gridwright");
        QVERIFY(editor.document().entry().draft == "3132\n22");
        expectEveryField(spanOf(editor.document().entries()));
    }

    static void theSettingsOfVersionTwoAreRead()
    {
        const Editor editor;
        QVERIFY(QDir(editor.folder.path()).mkpath(".config/gridwright"));
        editor.folder.write(QDir(editor.folder.path()).relativeFilePath(QSettings().fileName()),
                            contentOf(fixturePath("stored/settings-2.conf")));
        const Preferences::Values values = Preferences().values();
        QVERIFY(values.mazeView == Preferences::MazeView::WallsAndRoute
                && values.graphForm == GraphForm::AdjacencyMatrix);
        QVERIFY(values.showsSolution && !values.showsSide && values.overlays.isTurned
                && values.overlays.route);
        // That release stored this switch as on for everybody.
        QVERIFY(QSettings().value("view/differences").toBool() && !values.overlays.differences);
    }
};

int ui_stored_test(int argc, char** argv)
{
    return runTests<StoredTest>(argc, argv);
}

#include "stored_test.moc"
