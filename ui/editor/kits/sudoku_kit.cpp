#include "core/sudoku/generator.h"
#include "core/sudoku/hint.h"
#include "core/sudoku/solver.h"
#include "ui/document/messages.h"
#include "ui/editor/kits/kits.h"
#include "ui/editor/preview_dialog.h"
#include "ui/editor/workbench.h"
#include "ui/paint/viewport.h"

#include <QComboBox>
#include <QSpinBox>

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
    return Kits::tr("%1 is a given. Board › Unlock Givens lets you change it.")
        .arg(toQString(sudokuCellName(cell)));
}

/// The view moves the cursor to the cell that is clicked, and the digits come from commands.
class CellTool : public Tool {
public:
    Hover hover(const Board& board, const Pointer& pointer) const override
    {
        const Cell cell = cellAt(pointer.at);
        if (!Sudoku::size().contains(cell))
            return {};
        return {{{cell}},
                {},
                std::get<Sudoku>(board).isGiven(cell)
                    ? lockedHint(cell)
                    : Kits::tr("Click to select %1; right-click to clear it.")
                          .arg(toQString(sudokuCellName(cell)))};
    }

    QString release(Board& board, const Pointer& pointer) override
    {
        if (const Cell cell = cellAt(pointer.at); pointer.isRightButton && Sudoku::size().contains(cell))
            clearCell(std::get<Sudoku>(board), cell);
        return Kits::tr("Clear Cell");
    }
};

void editGrid(Workbench& bench, const std::function<void(Sudoku&)>& edit)
{
    bench.edit([&edit](Board& board) { edit(std::get<Sudoku>(board)); });
}

void editCell(Workbench& bench, const std::function<void(Sudoku&, Cell)>& edit)
{
    if (bench.as<Sudoku>().isGiven(bench.desk().cursor))
        Q_EMIT bench.announced(lockedHint(bench.desk().cursor));
    else
        atCursor([&edit](Board& board, Cell cell) { edit(std::get<Sudoku>(board), cell); })(bench);
}

void togglePencilMark(Workbench& bench, int digit)
{
    const Cell cursor = bench.desk().cursor;
    if (bench.as<Sudoku>().digit(cursor) != 0) {
        Q_EMIT bench.announced(Kits::tr("Only an empty cell takes pencil marks."));
        return;
    }
    // Where candidates are shown, they are what a person sees and means to change.
    Digits marks = bench.as<Sudoku>().pencilMarks(cursor);
    if (marks == 0 && bench.overlays().candidates)
        marks = Candidates(bench.as<Sudoku>()).at(cursor);
    bench.act(Kits::tr("Pencil Mark %1").arg(digit), [&] {
        editCell(bench,
                 [&](Sudoku& sudoku, Cell cell) { sudoku.setPencilMarks(cell, marks ^ onlyDigit(digit)); });
    });
}

void typeDigit(Workbench& bench, int digit)
{
    if (bench.tool().id == "pencil")
        togglePencilMark(bench, digit);
    else
        editCell(bench, [digit](Sudoku& sudoku, Cell cell) { enterDigit(sudoku, cell, digit); });
}

/// Shows the next step, and takes it when asked again.
void giveHint(Workbench& bench)
{
    const std::optional<Deduction> shown = bench.desk().hint;
    if (!shown || !changesAnything(*shown)) {
        bench.desk().hint = hintFor(bench.as<Sudoku>());
        return;
    }
    bench.desk().cursor = shown->placement ? shown->placement->cell : shown->removals.front().cell;
    editGrid(bench, [&shown](Sudoku& sudoku) { applyHint(sudoku, *shown); });
}

Remark hintRemark(const Workbench& bench)
{
    const std::optional<Deduction>& hint = bench.desk().hint;
    if (!hint)
        return {};
    return {toQString(hint->reason), changesAnything(*hint) ? Kits::tr("Apply (H)") : QString(), "nextHint"};
}

void fillInSolution(Workbench& bench)
{
    const std::vector<Sudoku> solutions = solve(bench.as<Sudoku>());
    if (solutions.empty()) {
        bench.desk().hint = hintFor(bench.as<Sudoku>());
        return;
    }
    editGrid(bench, [&solutions](Sudoku& sudoku) {
        for (const Cell cell : Sudoku::cells())
            sudoku.setDigit(cell, solutions.front().digit(cell));
    });
    if (solutions.size() > 1)
        Q_EMIT bench.announced(Kits::tr("This is one of several solutions."));
}

void generateGrid(Workbench& bench)
{
    PreviewDialog dialog(Kits::tr("Generate a Sudoku"), bench);
    QStringList choices;
    for (const Difficulty difficulty : allDifficulties)
        choices << Kits::tr("Puzzle: %1").arg(toQString(describe(difficulty)));
    choices << Kits::tr("Exercise: a conflict in a row") << Kits::tr("Exercise: a conflict in a column")
            << Kits::tr("Exercise: a conflict in a box") << Kits::tr("Exercise: no conflict");
    const QComboBox* choice = dialog.addChoice(Kits::tr("&Make:"), choices, "sudokuKind");
    const QSpinBox* seed = dialog.addSeed();
    dialog.askAndApply([&] {
        return [index = choice->currentIndex(),
                number = seed->value()](const Progress& /*progress*/) -> Result<Board> {
            Random random(static_cast<std::uint64_t>(number));
            if (const int unit = index - static_cast<int>(allDifficulties.size()); unit >= 0)
                return generateExercise(exerciseConflicts[static_cast<std::size_t>(unit)], random);
            Sudoku puzzle = generatePuzzle(static_cast<Difficulty>(index), random);
            lockDigits(puzzle, true);
            return puzzle;
        };
    });
}

void addCellCommands(Kit& kit)
{
    for (const int digit : digitsIn(allDigits)) {
        kit.commands.push_back({.id = "digit" + QString::number(digit),
                                .text = Kits::tr("Enter &%1").arg(digit),
                                .keys = {Qt::Key_0 + digit},
                                .run = [digit](Workbench& bench) { typeDigit(bench, digit); },
                                .group = Kits::tr("&Digit"),
                                .home = Home::Palette,
                                .buttonText = QString::number(digit)});
        kit.commands.push_back({"pencil" + QString::number(digit),
                                Kits::tr("Pencil Mark &%1").arg(digit),
                                {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + digit)},
                                [digit](Workbench& bench) { togglePencilMark(bench, digit); },
                                Kits::tr("Pencil &Mark")});
    }
    kit.commands.push_back({.id = "clearCell",
                            .text = Kits::tr("&Clear Cell"),
                            .keys = {Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_0, Qt::Key_Period},
                            .run = [](Workbench& bench) { editCell(bench, clearCell); },
                            .home = Home::Palette,
                            .icon = "erase"});
}

bool canUnlock(const Workbench& bench)
{
    return hasGivens(bench.as<Sudoku>());
}

bool showsAnswer(const Workbench& bench)
{
    return !bench.hidesAnswer();
}

void addPuzzleCommands(Kit& kit)
{
    const auto locking = [](bool locked) {
        return [locked](Workbench& bench) {
            editGrid(bench, [locked](Sudoku& sudoku) { lockDigits(sudoku, locked); });
        };
    };
    kit.commands.insert(kit.commands.end(),
                        {
                            {.id = "lockGivens",
                             .text = Kits::tr("&Lock Digits as Givens"),
                             .keys = {Qt::CTRL | Qt::Key_L},
                             .run = locking(true),
                             .startsSection = true},
                            {.id = "unlockGivens",
                             .text = Kits::tr("&Unlock Givens"),
                             .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_L},
                             .run = locking(false),
                             .isEnabled = canUnlock},
                            {.id = "clearEntries",
                             .text = Kits::tr("Clear &All but the Givens"),
                             .run =
                                 [](Workbench& bench) {
                                     editGrid(bench, [](Sudoku& sudoku) { sudoku = givensOf(sudoku); });
                                 }},
                            {.id = "nextHint",
                             .text = Kits::tr("&Hint"),
                             .keys = {Qt::Key_H},
                             .run = giveHint,
                             .isEnabled = showsAnswer,
                             .home = Home::Toolbar,
                             .icon = "hint",
                             .startsSection = true},
                            {.id = "solve",
                             .text = Kits::tr("&Solve"),
                             .keys = {Qt::CTRL | Qt::Key_Return},
                             .run = fillInSolution,
                             .isEnabled = showsAnswer},
                        });
    addGenerate(kit, "generateSudoku", generateGrid);
}

} // namespace

Kit sudokuKit()
{
    Kit kit{
        .title = Kits::tr("Sudoku"),
        .rule = Kits::tr(
            "The text has nine rows of digits, with a dot for an empty cell. The answer is True unless a digit stands twice in a row, a column or a 3×3 box. A grid without conflicts may still have no solution; the line under the answer tells."),
        .signature = Kits::tr("It gets nine lists of characters, and returns True or False."),
        .tools =
            {
                {"pen", Kits::tr("P&en"), "pen", Qt::Key_E, Home::Toolbar,
                 Kits::tr("Select a cell, then type a digit or pick one below."), makerOf<CellTool>()},
                {"pencil", Kits::tr("&Pencil"), "pencil", Qt::Key_P, Home::Toolbar,
                 Kits::tr("Select a cell; digits now add and remove its pencil marks."), makerOf<CellTool>()},
            },
        .answerOverlay = Kits::tr("&Conflicts"),
        .answerOverlayIcon = "conflicts",
        .overlays =
            {
                {"candidates", Kits::tr("Can&didates"), Qt::SHIFT | Qt::Key_C, &Overlays::candidates},
                {.id = "peers",
                 .text = Kits::tr("&Row, Column, Box and Equal Digits"),
                 .key = Qt::SHIFT | Qt::Key_R,
                 .flag = &Overlays::peers,
                 .isAid = true},
                {.id = "differences",
                 .text = Kits::tr("Where Two &Solutions Differ"),
                 .key = Qt::SHIFT | Qt::Key_D,
                 .flag = &Overlays::differences,
                 .isAid = true},
            },
        .cursorHint =
            [](const Workbench& bench) {
                const Cell cell = bench.desk().cursor;
                return bench.as<Sudoku>().isGiven(cell)
                           ? lockedHint(cell)
                           : Kits::tr("Cell %1. Type 1 to 9, with Ctrl for a pencil mark; Delete clears it.")
                                 .arg(toQString(sudokuCellName(cell)));
            },
        .remark = hintRemark,
    };
    addCellCommands(kit);
    addPuzzleCommands(kit);
    return kit;
}

} // namespace gridwright
