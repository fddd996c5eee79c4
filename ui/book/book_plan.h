#pragma once

#include "core/board.h"
#include "core/grid/progress.h"
#include "core/text/difficulty.h"

#include <QList>
#include <QString>

namespace gridwright {

// Fills a new book with boards. All of this is safe on a worker thread.

/// What suits the hand and the patience of an age, from the first page to the last.
struct AgeGroup {
    QString title;
    /// The narrowest passage, in millimetres.
    double passage;
    std::pair<int, int> cells;
    int sudokuSide;
    std::pair<Difficulty, Difficulty> sudokuGrades;
};

QList<AgeGroup> allAgeGroups();

enum class PageKind { Squares, Shapes, Rings, Sudokus, Hexagons, Triangles };

struct BookPlan {
    BookDesign design;
    AgeGroup age;
    int count = 20;
    /// They take turns.
    QList<PageKind> kinds{PageKind::Squares};
    /// Without a value, the age decides.
    std::optional<int> sudokuSide{};
    /// Without a value, the difficulty rises.
    std::optional<Difficulty> difficulty{};
    /// Whether pages come in the order of their grades, or are shuffled.
    bool isSorted = true;
    /// If it is set, each maze has its grid, its shape and its loops, and `kinds` is not used.
    std::shared_ptr<const Maze> model{};
    std::uint64_t seed = 0;
};

/// A design with all that a book for children has.
BookDesign designForChildren();

Result<std::vector<Entry>> fillBook(const BookPlan& plan, const Progress& progress = {});

} // namespace gridwright
