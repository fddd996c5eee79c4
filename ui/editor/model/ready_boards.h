#pragma once

#include "core/board.h"

#include <QString>

#include <functional>

namespace gridwright {

/// A maze that shows what the generators can do. It is made from a fixed seed when it is wanted.
struct Showpiece {
    QString id;
    QString title;
    std::function<Maze()> make;
};

std::vector<Showpiece> showpieces();
/// The board that drawing starts from. The maze has the size of the exercise's example.
Board newBoard(Kind kind);

} // namespace gridwright
