#pragma once

#include <QColor>

#include <optional>

namespace gridwright {

struct Theme;

/// How a maze is drawn, whatever is shown over it.
struct Look {
    enum class Style {
        /// The screen, with the walls as the exercise encodes them.
        Exercise,
        /// The screen, with arrows at the entrances and pale solid cells.
        Design,
        /// A picture with its grid.
        Grid,
        /// A picture of walls and entrances alone, in which solid cells are left blank.
        Plain
    };

    Style style = Style::Exercise;
    /// Whether the walls are as thick as the passages.
    bool hasBlocks = false;
    /// These two are in pixels, and 0 leaves them to the size of the board.
    int cellSize = 0;
    int wallWidth = 0;
    /// A colour that is not set is the theme's.
    std::optional<QRgb> walls{};
    std::optional<QRgb> paper{};
    std::optional<QRgb> route{};
    /// These are for a plain look. A tint fills the maze's figure, which then has a bold outline.
    std::optional<QRgb> tint{};
    bool isRounded = false;
    /// A page may put figures in the place of arrows and badges.
    bool showsEnds = true;

    bool isPlain() const { return style == Style::Plain; }
    bool isDressed() const { return tint || isRounded; }
    bool isPicture() const { return style == Style::Grid || isPlain(); }
    double wallWidthAt(double cell) const;
    Theme appliedTo(const Theme& theme) const;

    friend bool operator==(const Look&, const Look&) = default;
};

} // namespace gridwright
