#include "core/grid/limits.h"
#include "core/maze/area.h"
#include "core/maze/border.h"
#include "core/maze/generators/generators.h"
#include "core/maze/goal_room.h"
#include "core/maze/repair.h"
#include "core/maze/transform.h"
#include "ui/editor/board_editor.h"
#include "ui/editor/job.h"
#include "ui/editor/preview_dialog.h"
#include "ui/editor/tools/maze_toolset.h"
#include "ui/support/messages.h"

#include <QComboBox>
#include <QSpinBox>

namespace gridwright {
namespace {

void generateWalls(BoardEditor& editor)
{
    const auto before = std::make_shared<const Maze>(editor.as<Maze>());
    const CellRange area = workingArea(editor);
    const bool isWhole = area == before->cells();
    PreviewDialog dialog(isWhole ? Tools::tr("Generate a Maze") : Tools::tr("Generate in the Selection"),
                         editor);
    QStringList titles;
    for (const MazeGenerator& generator : mazeGenerators())
        titles << toQString(generator.title);
    const QComboBox* algorithm = dialog.addChoice(Tools::tr("&Algorithm:"), titles, "mazeAlgorithm");
    QSpinBox* loops = dialog.addNumber(Tools::tr("&Loops:"), 0, 100, 0);
    loops->setSuffix(Tools::tr("% of the walls removed"));
    loops->setSingleStep(5);
    const QSpinBox* seed = dialog.addSeed();
    dialog.closeUpOn(area);

    dialog.askAndApply([&] {
        return [=, &generator = mazeGenerators()[static_cast<std::size_t>(algorithm->currentIndex())],
                percent = loops->value(), number = seed->value()](const Progress& progress) -> Result<Board> {
            Random random(static_cast<std::uint64_t>(number));
            const Result<Maze> piece = generateMaze(area.size(), generator, percent, random, progress);
            if (!piece)
                return failure(piece);
            Maze maze = *before;
            stampInnerWalls(maze, *piece, area.first);
            keepGoalRoom(maze, *before);
            // A border that is there keeps its entrances.
            if (isWhole && !hasHalfItsBorder(maze))
                closeBorder(maze);
            return maze;
        };
    });
}

void resizeMaze(BoardEditor& editor)
{
    const auto before = std::make_shared<const Maze>(editor.as<Maze>());
    const Size old = before->size();
    PreviewDialog dialog(Tools::tr("Resize the Maze"), editor);
    const QSpinBox* width = dialog.addNumber(Tools::tr("&Width:"), 1, limits::mazeSide, old.width);
    const QComboBox* columns =
        dialog.addChoice(Tools::tr("Change &columns:"),
                         {Tools::tr("on the right"), Tools::tr("on both sides"), Tools::tr("on the left")});
    const QSpinBox* height = dialog.addNumber(Tools::tr("&Height:"), 1, limits::mazeSide, old.height);
    const QComboBox* rows =
        dialog.addChoice(Tools::tr("Change &rows:"),
                         {Tools::tr("at the top"), Tools::tr("at both ends"), Tools::tr("at the bottom")});

    dialog.askAndApply([&] {
        const Size size{width->value(), height->value()};
        const Cell shift{(size.width - old.width) * columns->currentIndex() / 2,
                         (size.height - old.height) * rows->currentIndex() / 2};
        return [=](const Progress& /*progress*/) -> Result<Board> { return resized(*before, size, shift); };
    });
}

/// `report` words how many walls were changed.
EditCommand::Action repairing(Result<int> (*repair)(Maze&, Random&, const Progress&), QString (*report)(int))
{
    return [=](BoardEditor& editor) {
        Maze maze = editor.as<Maze>();
        const Result<int> changed = resultOfJob(editor.window(), Tools::tr("Repairing…"),
                                                [&](const Progress& progress) -> Result<int> {
                                                    Random random(1);
                                                    try {
                                                        return repair(maze, random, progress);
                                                    } catch (const std::bad_alloc&) {
                                                        return outOfMemory();
                                                    }
                                                });
        if (changed)
            editor.edit([&maze](Board& board) { board = std::move(maze); });
        Q_EMIT editor.announced(changed ? report(*changed) : toSentence(changed.error()));
    };
}

QString connectionReport(int walls)
{
    return walls == 0 ? Tools::tr("All cells were connected already.")
                      : Tools::tr("Removed %Ln wall(s).", nullptr, walls);
}

QString loopReport(int walls)
{
    return walls == 0 ? Tools::tr("There were no loops.") : Tools::tr("Added %Ln wall(s).", nullptr, walls);
}

EditCommand::Action onMaze(void (*change)(Maze&))
{
    return [change](BoardEditor& editor) {
        editor.edit([change](Board& board) { change(std::get<Maze>(board)); });
    };
}

void fillAllWalls(Maze& maze)
{
    setInnerWalls(maze, maze.cells(), true);
    closeBorder(maze);
}

} // namespace

void addWholeMazeCommands(Toolset& toolset)
{
    addGenerate(toolset, "generateMaze", generateWalls);
    toolset.commands.push_back({"resize", Tools::tr("Resi&ze…"), {}, resizeMaze});
    toolset.commands.push_back({"centreGoal", Tools::tr("Goal in the Ce&ntre"), {}, onMaze(putGoalInCentre)});
    addSymmetries(toolset, "maze", transformMaze);
    const QString walls = Tools::tr("&All Walls");
    const QString repairs = Tools::tr("Re&pair");
    toolset.commands.insert(
        toolset.commands.end(),
        {
            {"fillWalls", Tools::tr("&Fill All Walls"), {}, onMaze(fillAllWalls), walls},
            {"clearWalls",
             Tools::tr("&Clear All Inner Walls"),
             {},
             onMaze([](Maze& maze) { setInnerWalls(maze, maze.cells(), false); }),
             walls},
            {"closeBorder", Tools::tr("Close the &Border"), {}, onMaze(closeBorder), walls},
            {"connectRegions",
             Tools::tr("&Connect All Regions"),
             {},
             repairing([](Maze& maze, Random& random,
                          const Progress& progress) { return connectRegions(maze, random, progress); },
                       connectionReport),
             repairs},
            {"removeLoops", Tools::tr("Remove &Loops"), {}, repairing(removeLoops, loopReport), repairs},
            {"flip",
             Tools::tr("&Flip the Order of the Strings"),
             {},
             onMaze([](Maze& maze) { maze = withRowsReversed(maze); }),
             repairs},
        });
}

} // namespace gridwright
