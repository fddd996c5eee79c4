#include "core/maze/area.h"
#include "core/maze/border.h"
#include "core/maze/generators/entrance_placing.h"
#include "core/maze/generators/tuning.h"
#include "core/maze/goal_room.h"
#include "core/maze/repair.h"
#include "core/support/messages.h"
#include "ui/editor/model/tab_model.h"
#include "ui/editor/tools/maze_toolset.h"

#include <QRandomGenerator>

namespace gridwright {
namespace {

/// A changed maze, and the sentence that tells the user what was done.
using Outcome = Result<std::pair<Maze, QString>>;

/// Changes the maze on another thread, as one undo step.
EditCommand::Action inBackground(const QString& label,
                                 const std::function<Outcome(Maze, const Progress&)>& change)
{
    return [=](BoardEditor& editor) {
        const auto work = [change, before = editor.as<Maze>()](const Progress& progress) -> Outcome {
            try {
                return change(before, progress);
            } catch (const std::bad_alloc&) {
                return outOfMemory();
            }
        };
        const auto apply = [&editor, name = editor.stepName(),
                            revision = editor.document().revision()](Outcome outcome) {
            // The user may have drawn on the maze in the meantime, and that must not be overwritten.
            if (revision != editor.document().revision())
                outcome = cancelled();
            if (outcome)
                editor.document().edit(name, [&outcome](Board& board) { board = std::move(outcome->first); });
            Q_EMIT editor.tab().announced(outcome ? outcome->second : toSentence(outcome.error()));
        };
        editor.tab().commands().run(&editor, label, work, apply);
    };
}

/// `report` words how many walls were changed.
EditCommand::Action repairing(Result<int> (*repair)(Maze&, Random&, const Progress&), QString (*report)(int))
{
    return inBackground(Tools::tr("Repairing…"), [=](Maze maze, const Progress& progress) -> Outcome {
        Random random(1);
        const Result<int> walls = repair(maze, random, progress);
        return walls ? Outcome({std::move(maze), report(*walls)}) : failure(walls);
    });
}

EditCommand::Action tuning(int direction)
{
    return inBackground(
        Tools::tr("Moving walls…"), [direction](Maze maze, const Progress& progress) -> Outcome {
            Random random(QRandomGenerator::global()->generate());
            Result<Maze> tuned = tunedBy(direction, std::move(maze), random, progress);
            return tuned ? Outcome({std::move(*tuned), direction > 0 ? Tools::tr("The maze is harder now.")
                                                                     : Tools::tr("The maze is easier now.")})
                         : failure(tuned);
        });
}

EditCommand::Action placing(Entrances entrances)
{
    return inBackground(Tools::tr("Placing the entrances…"),
                        [entrances](Maze maze, const Progress& /*progress*/) -> Outcome {
                            Random random(QRandomGenerator::global()->generate());
                            placeEntrances(maze, entrances, random);
                            return std::pair(std::move(maze), Tools::tr("Placed the entrances."));
                        });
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
    setInnerWalls(maze, true);
    if (!hasHalfItsBorder(maze))
        closeBorder(maze);
}

} // namespace

void addWholeMazeCommands(Toolset& toolset)
{
    addGenerate(toolset, "generateMaze");
    toolset.addCommand({"resize", Tools::tr("Resi&ze…")});
    addSymmetries(toolset, "maze", transformMaze);

    QString group = Tools::wallsGroup();
    const auto add = [&](const QString& id, const QString& text,
                         const EditCommand::Action& run) -> EditCommand& {
        return toolset.commands.emplace_back(EditCommand{id, text, {}, run, group});
    };
    add("fillWalls", Tools::tr("&Fill All Walls"), onMaze(fillAllWalls));
    add("clearWalls", Tools::tr("&Clear All Inner Walls"),
        onMaze([](Maze& maze) { setInnerWalls(maze, false); }));
    add("closeBorder", Tools::tr("Close the &Border"), onMaze(closeBorder));
    const auto connect = [](Maze& maze, Random& random, const Progress& progress) {
        return connectRegions(maze, random, progress);
    };
    add("connectRegions", Tools::tr("Connect &All Regions"), repairing(connect, connectionReport))
        .startsSection = true;
    add("removeLoops", Tools::tr("Remove &Loops"), repairing(removeLoops, loopReport));
    add("flip", Tools::tr("Fli&p the Order of the Strings"),
        onMaze([](Maze& maze) { maze = withRowsReversed(maze); }));

    group = Tools::tr("Entrances and &Difficulty");
    for (const Entrances entrances : usualEntrances.subspan(1))
        add("entrances-" + toQString(entrancesName(entrances)), capitalised(toQString(describe(entrances))),
            placing(entrances));
    add("centreGoal", Tools::tr("Goal in the Centre"), onMaze(putGoalInCentre));
    add("harder", Tools::tr("Make &Harder"), tuning(1)).keys = {Qt::CTRL | Qt::Key_BracketRight};
    toolset.commands.back().startsSection = true;
    add("easier", Tools::tr("Make &Easier"), tuning(-1)).keys = {Qt::CTRL | Qt::Key_BracketLeft};

    toolset.addCommand(
        {.id = "contestRules",
         .text = Tools::tr("Contest &Rules"),
         .run = onMaze([](Maze& maze) { maze.marks().isForContest = !maze.marks().isForContest; }),
         .isChecked = [](const BoardEditor& editor) { return editor.as<Maze>().marks().isForContest; }});
}

} // namespace gridwright
