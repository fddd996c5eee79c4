#pragma once

#include "core/board.h"
#include "core/grid/random.h"

#include <QCommandLineParser>

// A recipe makes random boards as KIND and its options ask. Errors are printed and returned as exit codes.
namespace gridwright {

struct BoardMaker {
    /// Roughly how many characters one board takes as text, for checking the limit on a file's size.
    std::size_t symbols = 0;
    /// Makes board number `index` of `count`, which may differ from the others in size and grade.
    std::function<Result<Board>(std::size_t index, std::size_t count, Random&, const Progress&)> make;
};

/// The options and the recipe of mazes have a file of their own.
QList<QCommandLineOption> mazeOptions();
std::expected<BoardMaker, int> mazeRecipe(const QCommandLineParser& parser);

QList<QCommandLineOption> recipeOptions();
std::expected<BoardMaker, int> recipeOf(const QCommandLineParser& parser);

} // namespace gridwright
