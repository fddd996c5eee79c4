#include "core/grid/limits.h"
#include "core/maze/area.h"
#include "core/maze/border.h"
#include "core/maze/generators/generators.h"
#include "core/maze/goal_room.h"
#include "core/maze/repair.h"
#include "core/maze/transform.h"
#include "ui/document/messages.h"
#include "ui/editor/job.h"
#include "ui/editor/kits/maze_kit.h"
#include "ui/editor/preview_dialog.h"
#include "ui/editor/workbench.h"

#include <QComboBox>
#include <QSpinBox>

namespace gridwright {
namespace {

void generateWalls(Workbench& bench)
{
    const auto before = std::make_shared<const Maze>(bench.as<Maze>());
    const CellRange area = workingArea(bench);
    const bool isWhole = area == before->cells();
    PreviewDialog dialog(isWhole ? Kits::tr("Generate a Maze") : Kits::tr("Generate in the Selection"),
                         bench);
    QStringList titles;
    for (const MazeGenerator& generator : mazeGenerators())
        titles << toQString(generator.title);
    const QComboBox* algorithm = dialog.addChoice(Kits::tr("&Algorithm:"), titles, "mazeAlgorithm");
    QSpinBox* loops = dialog.addNumber(Kits::tr("&Loops:"), 0, 100, 0);
    loops->setSuffix(Kits::tr("% of the walls removed"));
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

void resizeMaze(Workbench& bench)
{
    const auto before = std::make_shared<const Maze>(bench.as<Maze>());
    const Size old = before->size();
    PreviewDialog dialog(Kits::tr("Resize the Maze"), bench);
    const QSpinBox* width = dialog.addNumber(Kits::tr("&Width:"), 1, limits::mazeSide, old.width);
    const QComboBox* columns =
        dialog.addChoice(Kits::tr("Change &columns:"),
                         {Kits::tr("on the right"), Kits::tr("on both sides"), Kits::tr("on the left")});
    const QSpinBox* height = dialog.addNumber(Kits::tr("&Height:"), 1, limits::mazeSide, old.height);
    const QComboBox* rows =
        dialog.addChoice(Kits::tr("Change &rows:"),
                         {Kits::tr("at the top"), Kits::tr("at both ends"), Kits::tr("at the bottom")});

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
    return [=](Workbench& bench) {
        Maze maze = bench.as<Maze>();
        const Result<int> changed =
            resultOfJob(bench.window(), Kits::tr("Repairing…"), [&](const Progress& progress) -> Result<int> {
                Random random(1);
                try {
                    return repair(maze, random, progress);
                } catch (const std::bad_alloc&) {
                    return outOfMemory();
                }
            });
        if (changed)
            bench.edit([&maze](Board& board) { board = std::move(maze); });
        Q_EMIT bench.announced(changed ? report(*changed) : toSentence(changed.error()));
    };
}

QString connectionReport(int walls)
{
    return walls == 0 ? Kits::tr("All cells were connected already.")
                      : Kits::tr("Removed %Ln wall(s).", nullptr, walls);
}

QString loopReport(int walls)
{
    return walls == 0 ? Kits::tr("There were no loops.") : Kits::tr("Added %Ln wall(s).", nullptr, walls);
}

EditCommand::Action onMaze(void (*change)(Maze&))
{
    return
        [change](Workbench& bench) { bench.edit([change](Board& board) { change(std::get<Maze>(board)); }); };
}

void fillAllWalls(Maze& maze)
{
    setInnerWalls(maze, maze.cells(), true);
    closeBorder(maze);
}

} // namespace

void addWholeMazeCommands(Kit& kit)
{
    addGenerate(kit, "generateMaze", generateWalls);
    kit.commands.push_back({"resize", Kits::tr("Resi&ze…"), {}, resizeMaze});
    kit.commands.push_back({"centreGoal", Kits::tr("Goal in the Ce&ntre"), {}, onMaze(putGoalInCentre)});
    addSymmetries(kit, "maze", transformMaze);
    const QString walls = Kits::tr("&All Walls");
    const QString repairs = Kits::tr("Re&pair");
    kit.commands.insert(
        kit.commands.end(),
        {
            {"fillWalls", Kits::tr("&Fill All Walls"), {}, onMaze(fillAllWalls), walls},
            {"clearWalls",
             Kits::tr("&Clear All Inner Walls"),
             {},
             onMaze([](Maze& maze) { setInnerWalls(maze, maze.cells(), false); }),
             walls},
            {"closeBorder", Kits::tr("Close the &Border"), {}, onMaze(closeBorder), walls},
            {"connectRegions",
             Kits::tr("&Connect All Regions"),
             {},
             repairing([](Maze& maze, Random& random,
                          const Progress& progress) { return connectRegions(maze, random, progress); },
                       connectionReport),
             repairs},
            {"removeLoops", Kits::tr("Remove &Loops"), {}, repairing(removeLoops, loopReport), repairs},
            {"flip",
             Kits::tr("&Flip the Order of the Strings"),
             {},
             onMaze([](Maze& maze) { maze = withRowsReversed(maze); }),
             repairs},
        });
}

} // namespace gridwright
