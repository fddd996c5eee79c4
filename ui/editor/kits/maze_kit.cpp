#include "ui/editor/kits/maze_kit.h"

#include "ui/document/messages.h"
#include "ui/editor/workbench.h"
#include "ui/paint/viewport.h"

namespace gridwright {

Hover cellHover(const Board& board, const Pointer& pointer, const QString& hint)
{
    const Cell cell = cellAt(pointer.at);
    if (!sizeOf(board).contains(cell))
        return {};
    return {{.cells = {cell}, .isWholeCell = true},
            {},
            Kits::tr("Cell %1. %2").arg(toQString(mazeCellName(cell)), hint)};
}

Kit mazeKit()
{
    Kit kit{
        .title = Kits::tr("Maze"),
        .rule = Kits::tr(
            "Each digit of the text says which lines leave the lower-left corner of a cell: 0 none, 1 to the right (R), 2 upward (U), 3 both. The first string is the bottom row, and the last string and column hold the top and right borders. The answer lists the pairs of side-by-side cells with no wall between them."),
        .signature = Kits::tr("It gets a list of strings, and returns a list of edges ((x1, y1), (x2, y2))."),
        .answerOverlay = Kits::tr("&Graph"),
        .answerOverlayIcon = "graph",
        .hasCodes = true,
        .overlays =
            {
                {"route", Kits::tr("Shortest &Route"), Qt::SHIFT | Qt::Key_R, &Overlays::route},
                {"regions", Kits::tr("Region&s"), Qt::SHIFT | Qt::Key_G, &Overlays::regions,
                 &Overlays::distances},
                {"distances", Kits::tr("&Distances"), Qt::SHIFT | Qt::Key_D, &Overlays::distances,
                 &Overlays::regions},
                {"deadEnds", Kits::tr("Dead E&nds"), Qt::SHIFT | Qt::Key_E, &Overlays::deadEnds},
                {.id = "showMinimap",
                 .text = Kits::tr("&Minimap"),
                 .key = {},
                 .flag = &Overlays::minimap,
                 .isAid = true},
            },
        .cursorHint =
            [](const Workbench& bench) {
                return bench.tool().step ? QString() : cornerHint(bench.as<Maze>(), bench.desk().cursor);
            },
    };
    addLineTools(kit);
    addSelectTool(kit);
    addShapeTools(kit);
    addCornerCommands(kit);
    addMarks(kit);
    addSelectionCommands(kit);
    addWalk(kit);
    addWholeMazeCommands(kit);
    return kit;
}

} // namespace gridwright
