#include "app/cli/recipes.h"

#include "app/cli/console.h"
#include "app/cli/options.h"
#include "core/rook/generator.h"
#include "core/sudoku/generator.h"
#include "core/support/messages.h"

namespace gridwright {
namespace {

QStringList difficultyNames()
{
    return namesOf(allDifficulties, difficultyName);
}

std::expected<BoardMaker, int> rookRecipe(const QCommandLineParser& parser)
{
    for (const char* option : {"difficulty", "size"}) {
        if (parser.isSet(option))
            return std::unexpected(refuse(Cli::tr("--%1 is not an option of 'generate rook'").arg(option)));
    }
    const auto number = numberOption(parser, "attacked", 0, 0, mostAttackedPawns);
    if (!number)
        return std::unexpected(number.error());
    const auto attacked = parser.isSet("attacked") ? std::optional(static_cast<int>(*number)) : std::nullopt;
    return BoardMaker{RookBoard::size().area(),
                      [attacked](std::size_t, std::size_t, Random& random, const Progress&) {
                          return generateRookBoard(attacked, random);
                      }};
}

std::expected<BoardMaker, int> sudokuRecipe(const QCommandLineParser& parser)
{
    if (parser.isSet("difficulty") && parser.isSet("conflict"))
        return std::unexpected(
            refuse(Cli::tr("--difficulty makes puzzles and --conflict makes exercise grids; give only one")));
    const auto choice = parser.isSet("conflict")
                            ? choiceOption(parser, "conflict", {"row", "column", "box", "none"})
                            : choiceOption(parser, "difficulty", difficultyNames(), 1);
    if (!choice)
        return std::unexpected(choice.error());
    QStringList sides;
    for (const int side : sudokuSides)
        sides << QString::number(side);
    const auto size = choiceOption(parser, "size", sides, sides.indexOf("9"));
    if (!size)
        return std::unexpected(size.error());
    const int side = sudokuSides[*size];
    if (parser.isSet("conflict") && side != Sudoku::usualSide)
        return refuseValue(parser, "size", Cli::tr("9, because the exercise is for that size"));

    const auto make = [=, isExercise = parser.isSet("conflict"),
                       hasGrade = parser.isSet("difficulty")](std::size_t, std::size_t, Random& random,
                                                              const Progress& progress) -> Result<Board> {
        if (isExercise)
            return generateExercise(exerciseConflicts[*choice], random);
        if (!hasGrade && side == Sudoku::usualSide)
            return generateSparsePuzzle(Difficulty::Medium, random);
        return generatePuzzle(side, allDifficulties[*choice], random, progress);
    };
    return BoardMaker{Size{side, side}.area(), make};
}

struct KindRecipes {
    QList<QCommandLineOption> options;
    std::expected<BoardMaker, int> (*read)(const QCommandLineParser&);
};

KindRecipes recipesOf(Kind kind)
{
    const std::array<KindRecipes, allKinds.size()> table{{
        {mazeOptions(), mazeRecipe},
        {{{"attacked", Cli::tr("Rook: the answer wanted, 0 to 4."), "N"}}, rookRecipe},
        {{{"conflict", Cli::tr("Sudoku: an exercise grid with none, or one in a row, column or box."),
           "WHERE"}},
         sudokuRecipe},
    }};
    return table[static_cast<std::size_t>(kind)];
}

} // namespace

QList<QCommandLineOption> recipeOptions()
{
    QList<QCommandLineOption> options{
        {"difficulty",
         Cli::tr("Maze or sudoku: %1. A sudoku is medium by default, and mazes may also be rising.")
             .arg(difficultyNames().join(", ")),
         "LEVEL"},
        {"size",
         Cli::tr(
             "Maze: WxH in cells, or the number of rings; 16x16 by default, or in proportion to the shape. Sudoku: 4, 6, 8, 9, 12 or 16."),
         "SIZE"}};
    for (const Kind kind : allKinds)
        options << recipesOf(kind).options;
    return options;
}

std::expected<BoardMaker, int> recipeOf(const QCommandLineParser& parser)
{
    const auto kind = kindOperand(parser);
    if (!kind)
        return std::unexpected(kind.error());
    for (const Kind other : allKinds) {
        for (const QCommandLineOption& option : recipesOf(other).options) {
            if (other != *kind && parser.isSet(option)) {
                return std::unexpected(
                    refuse(Cli::tr("--%1 is an option of 'generate %2'")
                               .arg(option.names().constFirst(), toQString(kindName(other)))));
            }
        }
    }
    return recipesOf(*kind).read(parser);
}

} // namespace gridwright
