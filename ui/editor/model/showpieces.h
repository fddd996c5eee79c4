#pragma once

#include "core/maze/maze.h"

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

} // namespace gridwright
