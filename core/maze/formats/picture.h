#pragma once

#include "core/grid/cell.h"
#include "core/text/heading.h"
#include "core/text/source.h"

// Code shared by the two text picture formats, `micromouse` and `blocks`.
namespace gridwright {

/// Lines of a picture, north first, without their common indentation.
struct Picture {
    std::vector<std::string_view> lines;
    Caption caption;

    /// The character at a position. Past the end of a line it is a space, as trailing spaces may be missing.
    char at(Cell position) const;
    std::string_view placeOf(Cell position) const;
    Size size() const;
};

/// A format's tests for any line of a picture, and for a line of posts (the corners between cells).
struct PictureLines {
    bool (*isAny)(std::string_view line);
    bool (*isPosts)(std::string_view line);
};

/// Cuts a text into pictures, and the titles and prose between them.
Status scanPictures(Source& source, PictureLines kinds, const std::function<Status(Picture)>& found);

} // namespace gridwright
