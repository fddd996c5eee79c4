#include "ui/editor/tools/maze_toolset.h"

#include "core/maze/border.h"
#include "core/support/messages.h"
#include "ui/editor/model/tab_model.h"
#include "ui/editor/tools/board_editor.h"
#include "ui/paint/board_painter.h"
#include "ui/paint/viewport.h"

namespace gridwright {

Hover cellHover(const Board& board, const Pointer& pointer, const QString& hint)
{
    const Cell cell = cellAt(board, pointer.at);
    if (!std::get<Maze>(board).hasCell(cell))
        return {};
    return {.highlight = {.cells = {cell}, .isWholeCell = true},
            .hint = hint,
            .place = Tools::tr("Cell %1.").arg(toQString(mazeCellName(cell)))};
}

Toolset mazeToolset()
{
    Toolset toolset{
        .title = Tools::tr("Maze"),
        .answerOverlay = Tools::tr("&Graph"),
        .answerOverlayIcon = "graph",
        .overlays =
            {
                {.id = "route",
                 .text = Tools::tr("&Route"),
                 .key = Qt::SHIFT | Qt::Key_R,
                 .flag = &Overlays::route,
                 .icon = "solution"},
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
                if (editor.tab().isInWallsView() && !editor.tool().step && hasSquares(editor.board()))
                    return Tools::tr(
                        "U and R add or remove the walls that lead up and right from this post.");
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
    addWholeMazeCommands(toolset);
    addSelectionCommands(toolset);

    // These work on posts, on rectangles of cells or for a robot, and so need squares.
    const QStringList ofSquares{"corner",
                                "select",
                                "room",
                                "paint",
                                "dot",
                                "values",
                                "toggleUp",
                                "toggleRight",
                                "mark-paint",
                                "mark-dot",
                                "mark-values",
                                "mark-robot",
                                "resize",
                                "mazeRotateRight",
                                "mazeRotateLeft",
                                "mazeMirrorLeftRight",
                                "mazeMirrorTopBottom",
                                "flip",
                                "contestRules",
                                "selectAll",
                                "selectNone",
                                "fillSelection",
                                "makeRoom"};
    const auto keepToSquares = [&ofSquares](auto& items) {
        for (auto& item : items) {
            if (ofSquares.contains(item.id))
                item.isOffered = hasSquares;
        }
    };
    keepToSquares(toolset.tools);
    keepToSquares(toolset.commands);
    return toolset;
}

} // namespace gridwright
