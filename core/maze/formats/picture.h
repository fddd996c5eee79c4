#pragma once

#include "core/grid/cell.h"
#include "core/text/heading.h"
#include "core/text/source.h"

// What the two picture formats share.
namespace gridwright {

/// Lines of a picture, north first, without their common indentation.
struct Picture {
    std::vector<std::string_view> lines;
    Caption caption;

    /// A space past the end of a line, whose trailing spaces may have been clipped.
    char at(Cell position) const;
    std::string_view placeOf(Cell position) const;
    Size size() const;
};

/// How a format tells its lines.
struct PictureLines {
    bool (*isAny)(std::string_view line);
    bool (*isPosts)(std::string_view line);
};

/// Cuts a text into pictures, and the titles and prose between them.
Status scanPictures(Source& source, PictureLines kinds, const std::function<Status(Picture)>& found);

} // namespace gridwright
