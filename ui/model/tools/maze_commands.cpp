#include "core/maze/area.h"
#include "core/maze/border.h"
#include "core/maze/goal_room.h"
#include "core/maze/repair.h"
#include "core/maze/transform.h"
#include "ui/model/tab_model.h"
#include "ui/model/tools/maze_toolset.h"
#include "ui/support/messages.h"

namespace gridwright {
namespace {

/// `report` words how many walls were changed.
EditCommand::Action repairing(Result<int> (*repair)(Maze&, Random&, const Progress&), QString (*report)(int))
{
    return [=](BoardEditor& editor) {
        const auto work =
            [repair, before = editor.as<Maze>()](const Progress& progress) -> Result<std::pair<Maze, int>> {
            try {
                Maze maze = before;
                Random random(1);
                const Result<int> walls = repair(maze, random, progress);
                return walls ? Result<std::pair<Maze, int>>({std::move(maze), *walls}) : failure(walls);
            } catch (const std::bad_alloc&) {
                return outOfMemory();
            }
        };
        const auto apply = [&editor, report, name = editor.stepName(),
                            revision = editor.document().revision()](Result<std::pair<Maze, int>> repaired) {
            // The user may have drawn on the maze in the meantime, and that must not be overwritten.
            if (revision != editor.document().revision())
                repaired = cancelled();
            if (repaired)
                editor.document().edit(name,
                                       [&repaired](Board& board) { board = std::move(repaired->first); });
            Q_EMIT editor.tab().announced(repaired ? report(repaired->second) : toSentence(repaired.error()));
        };
        editor.tab().commands().run(&editor, Tools::tr("Repairing…"), work, apply);
    };
}

QString connectionReport(int walls)
{
    return walls == 0 ? Tools::tr("No wall had to be removed.")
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
    addGenerate(toolset, "generateMaze");
    toolset.addCommand({"resize", Tools::tr("Resi&ze…")});
    toolset.addCommand({"centreGoal", Tools::tr("Goal in the Ce&ntre"), {}, onMaze(putGoalInCentre)});
    addSymmetries(toolset, "maze", transformMaze);
    QString group = Tools::tr("&All Walls");
    const auto add = [&](const QString& id, const QString& text, const EditCommand::Action& run) {
        toolset.addCommand({id, text, {}, run, group});
    };
    add("fillWalls", Tools::tr("&Fill All Walls"), onMaze(fillAllWalls));
    add("clearWalls", Tools::tr("&Clear All Inner Walls"),
        onMaze([](Maze& maze) { setInnerWalls(maze, maze.cells(), false); }));
    add("closeBorder", Tools::tr("Close the &Border"), onMaze(closeBorder));

    group = Tools::tr("Re&pair");
    const auto connect = [](Maze& maze, Random& random, const Progress& progress) {
        return connectRegions(maze, random, progress);
    };
    add("connectRegions", Tools::tr("&Connect All Regions"), repairing(connect, connectionReport));
    add("removeLoops", Tools::tr("Remove &Loops"), repairing(removeLoops, loopReport));
    add("flip", Tools::tr("&Flip the Order of the Strings"),
        onMaze([](Maze& maze) { maze = withRowsReversed(maze); }));
}

} // namespace gridwright
