#include "core/sudoku/hint.h"
#include "core/sudoku/search.h"
#include "core/support/messages.h"
#include "ui/editor/model/tab_model.h"
#include "ui/editor/tools/sudoku_toolset.h"

namespace gridwright {

namespace {

/// Works on the sudoku in the background, and drops the result if the user has changed the grid in the
/// meantime.
template <class Work, class Receive>
void searchThen(BoardEditor& editor, Work work, Receive receive)
{
    editor.tab().commands().run(
        &editor, Tools::tr("Solving…"), std::bind_front(work, editor.as<Sudoku>()),
        [&editor, receive, name = editor.stepName(), revision = editor.document().revision()](auto result) {
            if (revision == editor.document().revision())
                editor.act(name, [&] { receive(std::move(result)); });
        });
}

void showDeduction(BoardEditor& editor, Deduction (*find)(const Sudoku&, const Progress&))
{
    searchThen(editor, find, [&editor](Deduction hint) { editor.state().hint = std::move(hint); });
}

/// Shows the next step, and takes it when asked again.
void giveHint(BoardEditor& editor)
{
    const std::optional<Deduction> shown = editor.state().hint;
    if (!shown || !changesAnything(*shown)) {
        showDeduction(editor, hintFor);
        return;
    }
    editor.state().cursor = shown->placement ? shown->placement->cell : shown->removals.front().cell;
    editGrid(editor, [&shown](Sudoku& sudoku) { applyHint(sudoku, *shown); });
}

void fillInSolution(BoardEditor& editor)
{
    const auto search = [](const Sudoku& sudoku, const Progress& progress) {
        return solutionsOf(sudoku, progress);
    };
    searchThen(editor, search, [&editor](const Result<std::vector<Sudoku>>& solutions) {
        if (!solutions) {
            Q_EMIT editor.tab().announced(toSentence(solutions.error()));
        } else if (solutions->empty()) {
            showDeduction(editor, hintFor);
        } else {
            editGrid(editor, [&solutions](Sudoku& sudoku) {
                for (const Cell cell : sudoku.cells())
                    sudoku.setDigit(cell, solutions->front().digit(cell));
            });
            if (solutions->size() > 1)
                Q_EMIT editor.tab().announced(Tools::tr("This is one of several solutions."));
        }
    });
}

bool showsAnswer(const BoardEditor& editor)
{
    return !editor.tab().hidesAnswer();
}

void addSizeCommand(Toolset& toolset, int side)
{
    toolset.addCommand(
        {.id = "sudokuSize" + QString::number(side),
         .text = QString("%1×%1").arg(side),
         .run =
             [side](BoardEditor& editor) {
                 if (editor.as<Sudoku>().side() == side)
                     return;
                 editor.state().cursor = Cell{};
                 editGrid(editor, [side](Sudoku& sudoku) { sudoku = Sudoku(side); });
             },
         .group = Tools::tr("Empty Grid of Another Si&ze"),
         .isChecked = [side](const BoardEditor& editor) { return editor.as<Sudoku>().side() == side; }});
}

} // namespace

Remark hintRemark(const BoardEditor& editor)
{
    const std::optional<Deduction>& hint = editor.state().hint;
    if (!hint)
        return {};
    return {toQString(hint->reason), changesAnything(*hint) ? Tools::tr("Apply (H)") : QString(), "nextHint"};
}

void addPuzzleCommands(Toolset& toolset)
{
    for (const int side : sudokuSides)
        addSizeCommand(toolset, side);

    const auto locking = [](bool locked) {
        return [locked](BoardEditor& editor) {
            editGrid(editor, [locked](Sudoku& sudoku) { lockDigits(sudoku, locked); });
        };
    };
    const auto clearEntries = [](BoardEditor& editor) {
        editGrid(editor, [](Sudoku& sudoku) { sudoku = givensOf(sudoku); });
    };
    toolset.addCommand(
        {"lockGivens", Tools::tr("&Lock Digits as Givens"), {Qt::CTRL | Qt::Key_L}, locking(true)});
    toolset.commands.back().startsSection = true;
    toolset.addCommand(
        {"unlockGivens", Tools::tr("&Unlock Givens"), {Qt::CTRL | Qt::SHIFT | Qt::Key_L}, locking(false)});
    toolset.commands.back().isEnabled = [](const BoardEditor& editor) {
        return hasGivens(editor.as<Sudoku>());
    };
    toolset.addCommand({"clearEntries", Tools::tr("Clear &All but the Givens"), {}, clearEntries});
    toolset.addCommand({.id = "nextHint",
                        .text = Tools::tr("&Hint"),
                        .keys = {Qt::Key_H},
                        .run = giveHint,
                        .isEnabled = showsAnswer,
                        .placement = ButtonPlacement::Toolbar,
                        .icon = "hint",
                        .startsSection = true});
    toolset.addCommand({"checkDigits",
                        Tools::tr("&Check My Digits"),
                        {Qt::Key_F9},
                        [](BoardEditor& editor) { showDeduction(editor, checkEntries); },
                        {},
                        showsAnswer});
    toolset.addCommand(
        {"solve", Tools::tr("&Solve"), {Qt::CTRL | Qt::Key_Return}, fillInSolution, {}, showsAnswer});
    addGenerate(toolset, "generateSudoku");
}

} // namespace gridwright
