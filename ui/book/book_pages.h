#pragma once

#include "core/teach/tasks.h"
#include "ui/paint/pages.h"

namespace gridwright {

// All of this is safe on a worker thread.

/// The entries must outlive the book and its pages.
struct Book {
    Entries entries;
    BookDesign design;
    /// Without it, each board sets the task that suits it.
    std::optional<Task> task{};
};

/// Refuses too many boards, and names those that cannot be solved.
Status checkBook(const Book& book, const Progress& progress = {});

/// The cover if there is one, and the puzzles.
Pages puzzlePagesOf(const Book& book);
Pages keyPagesOf(const Book& book);
/// Both of these, unless the design has no key.
Pages pagesOfBook(const Book& book);

/// The page of `pagesOfBook` that has this board.
int pageOfBoard(const BookDesign& design, int index);

/// The room for a board below its heading, and how wide a maze's passages are there, in millimetres.
QSizeF roomForBoard(const BookDesign& design);
double passageWidthOf(const Maze& maze, const BookDesign& design);

} // namespace gridwright
