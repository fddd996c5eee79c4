#pragma once

#include "core/board.h"
#include "core/grid/random.h"

#include <QCommandLineParser>

// A recipe makes random boards as KIND and its options ask. Errors are printed and returned as exit codes.
namespace gridwright {

struct BoardMaker {
    /// Roughly how many characters one board takes as text, for checking the limit on a file's size.
    std::size_t symbols = 0;
    std::function<Board(Random&, const Progress&)> make;
};

QList<QCommandLineOption> recipeOptions();
std::expected<BoardMaker, int> recipeOf(const QCommandLineParser& parser);

} // namespace gridwright
