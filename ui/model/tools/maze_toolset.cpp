#include "ui/model/tools/maze_toolset.h"

#include "core/maze/border.h"
#include "ui/model/tools/board_editor.h"
#include "ui/paint/viewport.h"
#include "ui/support/messages.h"

namespace gridwright {

Hover cellHover(const Board& board, const Pointer& pointer, const QString& hint)
{
    const Cell cell = cellAt(pointer.at);
    if (!sizeOf(board).contains(cell))
        return {};
    return {{.cells = {cell}, .isWholeCell = true},
            {},
            Tools::tr("Cell %1. %2").arg(toQString(mazeCellName(cell)), hint)};
}

Toolset mazeToolset()
{
    Toolset toolset{
        .title = Tools::tr("Maze"),
        .answerOverlay = Tools::tr("&Graph"),
        .answerOverlayIcon = "graph",
        .hasCodes = true,
        .overlays =
            {
                {"route", Tools::tr("Shortest &Route"), Qt::SHIFT | Qt::Key_R, &Overlays::route},
                {"regions", Tools::tr("Region&s"), Qt::SHIFT | Qt::Key_G, &Overlays::regions,
                 &Overlays::distances},
                {"distances", Tools::tr("&Distances"), Qt::SHIFT | Qt::Key_D, &Overlays::distances,
                 &Overlays::regions},
                {"deadEnds", Tools::tr("Dead E&nds"), Qt::SHIFT | Qt::Key_E, &Overlays::deadEnds},
                {.id = "showMinimap",
                 .text = Tools::tr("&Minimap"),
                 .key = {},
                 .flag = &Overlays::minimap,
                 .isAid = true},
            },
        .cursorHint =
            [](const BoardEditor& editor) {
                return editor.tool().step ? QString() : cornerHint(editor.as<Maze>(), editor.state().cursor);
            },
        .warning = [](const Board& board) -> Remark {
            const auto& maze = std::get<Maze>(board);
            const auto strays = strayLineWarning(maze);
            return strays ? Remark{toSentence(*strays), looksUpsideDown(maze) ? Tools::tr("Flip") : QString(),
                                   "flip"}
                          : Remark{};
        },
    };
    addLineTools(toolset);
    addSelectTool(toolset);
    addShapeTools(toolset);
    addCornerCommands(toolset);
    addMarks(toolset);
    addSelectionCommands(toolset);
    addWholeMazeCommands(toolset);
    return toolset;
}

} // namespace gridwright
