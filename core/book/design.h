#pragma once

#include "core/book/paper.h"

#include <memory>
#include <string>

namespace gridwright {

/// How a book's pages look. As it starts out, they hold only numbered boards in black.
struct BookDesign {
    static constexpr int mostPerPage = 12;

    /// It stands on the cover, or without one at the top of each page.
    std::string title{};
    /// The cover spells it as a maze.
    std::string name{};
    Paper paper{};
    int perPage = 1;
    bool hasCover = false;
    bool hasInstructions = false;
    bool hasNameLines = false;
    bool hasStars = false;
    bool hasFigures = false;
    bool hasKey = false;
    bool isRounded = false;
    bool isInColour = false;
    /// Each is the content of a picture's file, which takes the place of our figures. It may be empty.
    std::string startPicture{};
    std::string goalPicture{};

    friend bool operator==(const BookDesign&, const BookDesign&) = default;
};

/// What a board has as a page of a book.
struct BookPage {
    /// All boards of a document share it. It is null unless the document is a book.
    std::shared_ptr<const BookDesign> design{};
    /// The name of a pair of figures. If it is empty, the pairs take turns.
    std::string figures{};

    friend bool operator==(const BookPage& a, const BookPage& b)
    {
        return a.figures == b.figures
               && (a.design == b.design || (a.design && b.design && *a.design == *b.design));
    }
};

} // namespace gridwright
