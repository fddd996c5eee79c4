#pragma once

#include "ui/paint/pictures.h"
#include "ui/paint/viewport.h"

class QPainter;

namespace gridwright {

/// A board with its labels and title, at one cell size.
class PictureLayout {
public:
    PictureLayout(const Entry& entry, const PictureOptions& options, int cellSize);

    QSize size() const { return m_size; }
    void paint(QPainter& painter, const Theme& base) const;

private:
    const Entry& m_entry;
    const PictureOptions& m_options;
    Viewport m_view;
    QSize m_size;
};

/// Returns text without the characters that XML has no way to hold.
QString printable(const std::string& text);

} // namespace gridwright
