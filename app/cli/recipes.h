#pragma once

#include "core/board.h"
#include "core/grid/random.h"

#include <QCommandLineParser>

// From KIND and its options to a way of making boards. Errors are exit codes; their message has been printed.
namespace gridwright {

struct Recipe {
    /// In the text of one board.
    std::size_t symbols = 0;
    std::function<Board(Random&, const Progress&)> make;
};

QList<QCommandLineOption> recipeOptions();
std::expected<Recipe, int> recipeOf(const QCommandLineParser& parser);

} // namespace gridwright
