#include "core/maze/area.h"
#include "core/maze/transform.h"
#include "ui/editor/tools/board_editor.h"
#include "ui/editor/tools/maze_toolset.h"
#include "ui/paint/viewport.h"

namespace gridwright {
namespace {

bool hasSelection(const BoardEditor& editor)
{
    return editor.state().selection.has_value();
}

void layDown(BoardEditor& editor)
{
    editor.edit([&editor](Board& board) { board = editor.state().selection->laidDown(); });
}

/// A drag that starts in the selection moves it, and any other makes a new one.
class SelectTool : public Tool {
public:
    explicit SelectTool(EditState& state) : m_selection(state.selection) {}

    Hover hover(const Board& board, const Pointer& pointer) const override
    {
        if (!m_selection)
            return cellHover(board, pointer, Tools::tr("Drag to select a rectangle."));
        const Size size = m_selection->cells.size();
        const bool moves = m_first ? m_grip.has_value() : m_selection->cells.contains(cellAt(pointer.at));
        return {.hint = Tools::tr("%1×%2 cells are selected. Drag them or use the arrow keys; Esc lets go.")
                            .arg(size.width)
                            .arg(size.height),
                .shape = moves ? Qt::SizeAllCursor : Qt::ArrowCursor};
    }

    void press(const Board& /*board*/, const Pointer& pointer) override
    {
        m_first = cellAt(pointer.at);
        m_pressedAt = pointer.at;
        if (m_selection && m_selection->cells.contains(*m_first))
            m_grip = *m_first - m_selection->cells.first;
        else
            m_selection.reset();
    }

    void drag(Board& board, const Pointer& pointer) override
    {
        auto& maze = std::get<Maze>(board);
        const Cell cell = cellAt(pointer.at);
        if (m_grip && cell - *m_grip != m_selection->cells.first) {
            m_selection->lift(maze);
            m_selection->moveTo(cell - *m_grip);
            maze = m_selection->laidDown();
        } else if (!m_grip
                   && (m_selection
                       || (pointer.at - m_pressedAt).manhattanLength() * pointer.cellPixels
                              > tremblePixels)) {
            const CellRange cells = CellRange::between(*m_first, cell) & maze.cells();
            m_selection = cells.isEmpty() ? std::nullopt : std::optional(Selection{cells});
        }
    }

    QString stepName() const override { return Tools::tr("Move Selection"); }

private:
    std::optional<Selection>& m_selection;
    std::optional<Cell> m_first;
    QPointF m_pressedAt;
    /// The offset of the pressed cell from the selection's first cell.
    std::optional<Cell> m_grip;
};

bool moveByKey(BoardEditor& editor, ArrowKey key)
{
    if (!hasSelection(editor))
        return false;
    editor.act(Tools::tr("Move Selection"), [&] {
        EditState& state = editor.state();
        const Cell step = neighbour({}, key.way);
        const Cell from = state.selection->cells.first;
        state.selection->lift(editor.as<Maze>());
        state.selection->moveTo(from + Cell{step.x * key.stride, step.y * key.stride});
        state.cursor =
            editor.as<Maze>().cells().nearestTo(state.cursor + state.selection->cells.first - from);
        layDown(editor);
    });
    return true;
}

void extendByKey(BoardEditor& editor, Cell from)
{
    editor.chooseTool("select");
    EditState& state = editor.state();
    const CellRange all = editor.as<Maze>().cells();
    Cell anchor = all.nearestTo(from);
    if (state.selection && !state.selection->isFloating()) {
        const auto [first, last] = state.selection->cells;
        anchor = {anchor.x == first.x ? last.x : first.x, anchor.y == first.y ? last.y : first.y};
    }
    state.cursor = all.nearestTo(state.cursor);
    state.selection = Selection{CellRange::between(anchor, state.cursor)};
}

/// Changes the selected cells, which stay selected.
EditCommand::Action onSelection(void (*change)(Maze&, CellRange))
{
    return [change](BoardEditor& editor) {
        const CellRange area = workingArea(editor);
        editor.state().selection = Selection{area};
        editor.edit([&](Board& board) { change(std::get<Maze>(board), area); });
    };
}

template <bool hasInnerWalls>
void enclose(Maze& maze, CellRange area)
{
    setInnerWalls(maze, area, hasInnerWalls);
    drawRim(maze, area);
}

} // namespace

CellRange workingArea(const BoardEditor& editor)
{
    const CellRange all = editor.as<Maze>().cells();
    return hasSelection(editor) ? editor.state().selection->cells & all : all;
}

void transformMaze(BoardEditor& editor, Symmetry symmetry)
{
    std::optional<Selection>& selection = editor.state().selection;
    const auto& maze = editor.as<Maze>();
    if (!selection || (!selection->isFloating() && selection->cells == maze.cells())) {
        editor.edit([&](Board& board) { board = transformed(maze, symmetry); });
        return;
    }
    selection->lift(maze);
    selection->piece = std::make_shared<const Maze>(transformed(*selection->piece, symmetry));
    const Cell spare = selection->cells.last - selection->cells.first - selection->piece->cells().last;
    const CellRange fitting = CellRange::between({}, maze.cells().last - selection->piece->cells().last);
    selection->moveTo(fitting.nearestTo(selection->cells.first + Cell{spare.x / 2, spare.y / 2}));
    layDown(editor);
}

Maze selectedPiece(const BoardEditor& editor)
{
    const Selection& selection = *editor.state().selection;
    return selection.isFloating() ? *selection.piece : pieceOf(editor.as<Maze>(), selection.cells);
}

void clearSelection(BoardEditor& editor)
{
    Selection selection = *std::exchange(editor.state().selection, Selection{workingArea(editor)});
    selection.lift(editor.as<Maze>());
    editor.edit([&selection](Board& board) { board = *selection.underneath; });
}

void floatPiece(BoardEditor& editor, Maze piece, Cell centre)
{
    editor.chooseTool("select");
    const auto& maze = editor.as<Maze>();
    const Cell spare = maze.cells().last - piece.cells().last;
    const Cell first = CellRange::between({}, spare).nearestTo(
        centre - Cell{piece.size().width / 2, piece.size().height / 2});
    const CellRange cells = piece.cells().movedBy(first);
    editor.state().cursor = maze.cells().nearestTo(centre);
    editor.state().selection =
        Selection{cells, std::make_shared<const Maze>(std::move(piece)), std::make_shared<const Maze>(maze)};
    layDown(editor);
}

void addSelectTool(Toolset& toolset)
{
    toolset.tools.push_back(
        {.id = "select",
         .text = Tools::tr("Se&lect"),
         .icon = "select",
         .key = Qt::Key_M,
         .help = Tools::tr(
             "Select with a drag or Shift+arrows. Then a drag or the arrows move the selection, and Esc lets go."),
         .make = [](BoardEditor& editor,
                    const Pointer&) { return std::make_unique<SelectTool>(editor.state()); },
         .step = moveByKey});
    toolset.extendSelection = extendByKey;
}

void addSelectionCommands(Toolset& toolset)
{
    const auto deleteSelectionOrMarks = [](BoardEditor& editor) {
        if (hasSelection(editor))
            clearSelection(editor);
        else if (sizeOf(editor.board()).contains(editor.state().cursor))
            atCursor([](Board& board, Cell cell) {
                std::get<Maze>(board).marks().clear(CellRange{cell, cell});
            })(editor);
    };
    const auto selectAll = [](BoardEditor& editor) {
        editor.chooseTool("select");
        editor.state().selection = Selection{editor.as<Maze>().cells()};
    };
    toolset.addCommand({.id = "delete",
                        .text = Tools::tr("&Delete"),
                        .keys = {Qt::Key_Delete},
                        .run = deleteSelectionOrMarks,
                        .isInEditMenu = true});
    addSelectAll(toolset, "selectAll", selectAll);
    toolset.addCommand({.id = "selectNone",
                        .text = Tools::tr("Select &None"),
                        .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_A},
                        .run = &BoardEditor::dismiss,
                        .isEnabled = hasSelection,
                        .isInEditMenu = true});
    toolset.addCommand({"fillSelection",
                        Tools::tr("Fill the &Selection"),
                        {Qt::SHIFT | Qt::Key_F},
                        onSelection(enclose<true>),
                        Tools::wallsGroup(),
                        hasSelection});
    toolset.commands.back().startsSection = true;
    toolset.addCommand({"makeRoom",
                        Tools::tr("Make the Selection a &Room"),
                        {Qt::SHIFT | Qt::Key_O},
                        onSelection(enclose<false>),
                        Tools::wallsGroup(),
                        hasSelection});
}

} // namespace gridwright
