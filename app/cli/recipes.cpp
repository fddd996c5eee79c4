#include "app/cli/recipes.h"

#include "app/cli/console.h"
#include "app/cli/options.h"
#include "core/grid/limits.h"
#include "core/maze/generators/generators.h"
#include "core/rook/generator.h"
#include "core/sudoku/generator.h"
#include "ui/support/messages.h"

#include <QRegularExpression>

namespace gridwright {
namespace {

QStringList algorithmNames()
{
    QStringList names;
    for (const MazeGenerator& generator : mazeGenerators())
        names << toQString(generator.name);
    return names;
}

QStringList difficultyNames()
{
    QStringList names;
    for (const Difficulty difficulty : allDifficulties)
        names << toQString(difficultyName(difficulty));
    return names;
}

std::expected<BoardMaker, int> mazeRecipe(const QCommandLineParser& parser)
{
    // The last character in the brackets is the Cyrillic letter that looks like x.
    static const QRegularExpression pattern(R"(^\s*(\d+)\s*[x×*х]\s*(\d+)\s*$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch sides = pattern.match(parser.value("size"));
    const Size size{sides.captured(1).toInt(), sides.captured(2).toInt()};
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > limits::mazeSide)
        return refuseValue(parser, "size", Cli::tr("WxH, each from 1 to %1").arg(limits::mazeSide));
    const auto algorithm = choiceOption(parser, "algorithm", algorithmNames());
    if (!algorithm)
        return std::unexpected(algorithm.error());
    const auto loops = numberOption(parser, "loops", 0, 0, 100);
    if (!loops)
        return std::unexpected(loops.error());
    return BoardMaker{Size{size.width + 2, size.height + 1}.area(),
                      [=](Random& random, const Progress& progress) {
                          return generateMaze(size, mazeGenerators()[*algorithm], static_cast<int>(*loops),
                                              random, progress)
                              .value();
                      }};
}

std::expected<BoardMaker, int> rookRecipe(const QCommandLineParser& parser)
{
    const auto number = numberOption(parser, "attacked", 0, 0, mostAttackedPawns);
    if (!number)
        return std::unexpected(number.error());
    const auto attacked = parser.isSet("attacked") ? std::optional(static_cast<int>(*number)) : std::nullopt;
    return BoardMaker{RookBoard::size().area(), [attacked](Random& random, const Progress&) {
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
    return BoardMaker{Sudoku::size().area(),
                      [=, isExercise = parser.isSet("conflict")](Random& random, const Progress&) {
                          return isExercise ? generateExercise(exerciseConflicts[*choice], random)
                                            : generatePuzzle(allDifficulties[*choice], random);
                      }};
}

struct KindRecipes {
    QList<QCommandLineOption> options;
    std::expected<BoardMaker, int> (*read)(const QCommandLineParser&);
};

KindRecipes recipesOf(Kind kind)
{
    const std::array<KindRecipes, allKinds.size()> table{{
        {{{"size", Cli::tr("Maze: width and height in cells; 16x16 by default."), "WxH", "16x16"},
          {"algorithm", Cli::tr("Maze: %1; the first by default.").arg(algorithmNames().join(", ")), "NAME"},
          {"loops", Cli::tr("Maze: the share of inner walls to remove afterwards, 0 to 100."), "PERCENT"}},
         mazeRecipe},
        {{{"attacked", Cli::tr("Rook: the answer wanted, 0 to 4."), "N"}}, rookRecipe},
        {{{"difficulty", Cli::tr("Sudoku: %1; medium by default.").arg(difficultyNames().join(", ")),
           "LEVEL"},
          {"conflict", Cli::tr("Sudoku: an exercise grid with none, or one in a row, column or box."),
           "WHERE"}},
         sudokuRecipe},
    }};
    return table[static_cast<std::size_t>(kind)];
}

} // namespace

QList<QCommandLineOption> recipeOptions()
{
    QList<QCommandLineOption> options;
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
