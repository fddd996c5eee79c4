#pragma once

#include "core/text/diagnostic.h"

#include <array>
#include <string_view>

namespace gridwright {

/// A sheet and what is left blank on it, in millimetres.
struct Paper {
    static constexpr int leastSide = 50;
    static constexpr int mostSide = 2000;

    double width = 210;
    double height = 297;
    double margin = 14;
    /// It is added to the margin on the side of the binding, which changes from page to page.
    double gutter = 0;

    friend bool operator==(const Paper&, const Paper&) = default;
};

struct NamedPaper {
    std::string_view name;
    double width;
    double height;
};

inline constexpr auto namedPapers =
    std::to_array<NamedPaper>({{"A4", 210, 297}, {"A5", 148, 210}, {"Letter", 215.9, 279.4}});

/// Refuses a size beyond the limits, and margins that leave no room.
Status checkPaper(const Paper& paper);

} // namespace gridwright
