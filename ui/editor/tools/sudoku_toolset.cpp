#include "ui/editor/tools/sudoku_toolset.h"

#include "core/support/messages.h"
#include "ui/editor/model/tab_model.h"
#include "ui/editor/tools/stroke.h"
#include "ui/paint/viewport.h"

#include <QLineF>

namespace gridwright {
namespace {

void clearCell(Sudoku& sudoku, Cell cell)
{
    if (sudoku.isGiven(cell))
        return;
    sudoku.setPencilMarks(cell, 0);
    sudoku.setDigit(cell, 0);
}

QString lockedHint(Cell cell)
{
    return Tools::tr("%1 is a given. Board › Unlock Givens lets you change it.")
        .arg(toQString(sudokuCellName(cell)));
}

/// The view moves the cursor to the cell that is clicked, and the digits come from commands.
class CellTool : public Tool {
public:
    explicit CellTool(EditState& state) : m_state(state) {}

    void press(const Board& /*board*/, const Pointer& pointer) override
    {
        m_last = pointer.at;
        if (!pointer.isShiftHeld && !pointer.isControlHeld)
            m_state.cells.clear();
        else if (m_state.cells.empty())
            m_state.cells = {m_state.cursor};
        m_passed = m_state.cells;
    }

    void drag(Board& board, const Pointer& pointer) override
    {
        alongTheWay(std::exchange(m_last, pointer.at), pointer.at, 0.1, [&](QPointF point) {
            // A slanting drag only grazes the cells beside it, and does not select them.
            const Cell cell = cellAt(point);
            if (sizeOf(board).contains(cell)
                && (m_passed.empty() || QLineF(point, {cell.x + 0.5, cell.y + 0.5}).length() < 0.5
                    || point == m_last))
                m_passed.insert(cell);
        });
        m_state.cells = m_passed.size() > 1 && !pointer.isRightButton ? m_passed : std::set<Cell>();
    }

    Hover hover(const Board& board, const Pointer& pointer) const override
    {
        const Cell cell = cellAt(pointer.at);
        if (!sizeOf(board).contains(cell))
            return {};
        return {{{cell}},
                {},
                std::get<Sudoku>(board).isGiven(cell)
                    ? lockedHint(cell)
                    : Tools::tr("Click to select %1; right-click to clear it.")
                          .arg(toQString(sudokuCellName(cell)))};
    }

    QString release(Board& board, const Pointer& pointer) override
    {
        drag(board, pointer);
        if (const Cell cell = cellAt(pointer.at); pointer.isRightButton && sizeOf(board).contains(cell))
            clearCell(std::get<Sudoku>(board), cell);
        return Tools::tr("Clear Cell");
    }

private:
    EditState& m_state;
    std::set<Cell> m_passed;
    QPointF m_last;
};

std::unique_ptr<Tool> makeCellTool(BoardEditor& editor, const Pointer& /*pointer*/)
{
    return std::make_unique<CellTool>(editor.state());
}

std::set<Cell> chosenCells(const BoardEditor& editor)
{
    return editor.state().cells.empty() ? std::set{editor.state().cursor} : editor.state().cells;
}

/// Edits each chosen cell that is not a given.
void editCell(BoardEditor& editor, const std::function<void(Sudoku&, Cell)>& edit)
{
    std::set<Cell> cells = chosenCells(editor);
    std::erase_if(cells, [&editor](Cell cell) { return editor.as<Sudoku>().isGiven(cell); });
    if (cells.empty()) {
        Q_EMIT editor.tab().announced(lockedHint(editor.state().cursor));
        return;
    }
    Q_EMIT editor.tab().cursorUsed();
    editGrid(editor, [&](Sudoku& sudoku) {
        for (const Cell cell : cells)
            edit(sudoku, cell);
    });
}

/// Adds the mark to all chosen cells, or takes it from all if each has it.
void togglePencilMark(BoardEditor& editor, int digit)
{
    const auto before = editor.as<Sudoku>();
    std::set<Cell> cells = chosenCells(editor);
    std::erase_if(cells, [&before](Cell cell) { return before.digit(cell) != 0; });
    if (cells.empty()) {
        Q_EMIT editor.tab().announced(Tools::tr("Only an empty cell takes pencil marks."));
        return;
    }
    // If candidates are shown, the user sees them as pencil marks, so the edit starts from them.
    const auto marksOf = [&before, showsCandidates = editor.tab().scene().overlays.candidates](Cell cell) {
        return before.pencilMarks(cell) == 0 && showsCandidates ? Candidates(before).at(cell)
                                                                : before.pencilMarks(cell);
    };
    const bool adds =
        std::ranges::any_of(cells, [&](Cell cell) { return (marksOf(cell) & onlyDigit(digit)) == 0; });
    editor.act(Tools::tr("Pencil Mark %1").arg(toQString(digitName(digit))), [&] {
        editCell(editor, [&](Sudoku& sudoku, Cell cell) {
            sudoku.setPencilMarks(cell, adds ? marksOf(cell) | onlyDigit(digit)
                                             : without(marksOf(cell), onlyDigit(digit)));
        });
    });
}

/// While a puzzle is being set up, the cursor goes on as it does in a text.
void advanceCursor(BoardEditor& editor, int step)
{
    const auto& sudoku = editor.as<Sudoku>();
    EditState& state = editor.state();
    if (hasGivens(sudoku) || !state.cells.empty())
        return;
    const int side = sudoku.side();
    const int place = std::clamp(state.cursor.y * side + state.cursor.x + step, 0, side * side - 1);
    state.cursor = {place % side, place / side};
    Q_EMIT editor.tab().cursorUsed();
}

void typeDigit(BoardEditor& editor, int digit)
{
    if (editor.tool().id == "pencil") {
        togglePencilMark(editor, digit);
        return;
    }
    editCell(editor, [digit](Sudoku& sudoku, Cell cell) { enterDigit(sudoku, cell, digit); });
    advanceCursor(editor, 1);
}

void addCellCommands(Toolset& toolset)
{
    for (const int digit : digitsIn(digitsUpTo(largestSudokuSide))) {
        const QString name = toQString(digitName(digit));
        const BoardCondition hasDigit = [digit](const Board& board) { return digit <= sizeOf(board).width; };
        toolset.addCommand({.id = "digit" + name,
                            .text = Tools::tr("Enter &%1").arg(name),
                            .keys = {QKeySequence(name)},
                            .run = [digit](BoardEditor& editor) { typeDigit(editor, digit); },
                            .group = Tools::tr("&Digit"),
                            .placement = ButtonPlacement::ToolPalette,
                            .buttonText = name,
                            .isOffered = hasDigit});
        // With Ctrl, the letters are taken by other commands.
        toolset.addCommand(
            {.id = "pencil" + name,
             .text = Tools::tr("Pencil Mark &%1").arg(name),
             .keys = {digit <= Sudoku::usualSide ? QKeySequence("Ctrl+" + name) : QKeySequence()},
             .run = [digit](BoardEditor& editor) { togglePencilMark(editor, digit); },
             .group = Tools::tr("Pencil &Mark"),
             .isOffered = hasDigit});
    }
    const auto skip = [](BoardEditor& editor) {
        editCell(editor, clearCell);
        advanceCursor(editor, 1);
    };
    const auto takeBack = [](BoardEditor& editor) {
        if (const Cell cell = editor.state().cursor;
            editor.as<Sudoku>().digit(cell) == 0 && editor.as<Sudoku>().pencilMarks(cell) == 0)
            advanceCursor(editor, -1);
        editCell(editor, clearCell);
    };
    toolset.addCommand({"skipCell",
                        Tools::tr("Leave the Cell Empty"),
                        {Qt::Key_Period, Qt::Key_0},
                        skip,
                        Tools::tr("&Digit")});
    toolset.addCommand({"takeBackDigit",
                        Tools::tr("Delete the Last Digit"),
                        {Qt::Key_Backspace},
                        takeBack,
                        Tools::tr("&Digit")});
    toolset.addCommand({.id = "clearCell",
                        .text = Tools::tr("&Delete"),
                        .keys = {Qt::Key_Delete},
                        .run = [](BoardEditor& editor) { editCell(editor, clearCell); },
                        .placement = ButtonPlacement::ToolPalette,
                        .icon = "erase",
                        .isInEditMenu = true});
    addSelectAll(toolset, "selectAllCells", [](BoardEditor& editor) {
        for (const Cell cell : editor.as<Sudoku>().cells())
            editor.state().cells.insert(cell);
    });
}

} // namespace

void editGrid(BoardEditor& editor, const std::function<void(Sudoku&)>& edit)
{
    editor.edit([&edit](Board& board) { edit(std::get<Sudoku>(board)); });
}

Toolset sudokuToolset()
{
    Toolset toolset{
        .title = Tools::tr("Sudoku"),
        .tools =
            {
                {"pen", Tools::tr("P&en"), "pen", Qt::Key_E, ButtonPlacement::Toolbar,
                 Tools::tr(
                     "Select a cell, or several with a drag or Shift. Then type a digit or pick one below."),
                 makeCellTool},
                {"pencil", Tools::tr("&Pencil"), "pencil", Qt::Key_P, ButtonPlacement::Toolbar,
                 Tools::tr("Select a cell; digits now add and remove its pencil marks."), makeCellTool},
            },
        .answerOverlay = Tools::tr("&Conflicts"),
        .answerOverlayIcon = "conflicts",
        .overlays =
            {
                {"candidates", Tools::tr("Can&didates"), Qt::SHIFT | Qt::Key_C, &Overlays::candidates},
                {.id = "peers",
                 .text = Tools::tr("&Row, Column, Box and Equal Digits"),
                 .key = Qt::SHIFT | Qt::Key_R,
                 .flag = &Overlays::peers,
                 .isAid = true},
                {.id = "differences",
                 .text = Tools::tr("Where Two &Solutions Differ"),
                 .key = Qt::SHIFT | Qt::Key_D,
                 .flag = &Overlays::differences,
                 .isAid = true},
            },
        .cursorHint =
            [](const BoardEditor& editor) {
                const Cell cell = editor.state().cursor;
                if (!hasGivens(editor.as<Sudoku>()))
                    return Tools::
                        tr("Cell %1. Type the rows, with a dot for an empty cell. Ctrl+L then locks them for playing.")
                            .arg(toQString(sudokuCellName(cell)));
                return editor.as<Sudoku>().isGiven(cell)
                           ? lockedHint(cell)
                           : Tools::tr(
                                 "Cell %1. Type a digit, with Ctrl for a pencil mark; Delete clears it.")
                                 .arg(toQString(sudokuCellName(cell)));
            },
        .extendSelection = [](BoardEditor& editor,
                              Cell from) { editor.state().cells.insert({from, editor.state().cursor}); },
        .remark = hintRemark,
    };
    addCellCommands(toolset);
    addPuzzleCommands(toolset);
    return toolset;
}

} // namespace gridwright
