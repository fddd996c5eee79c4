#pragma once

#include "core/book/paper.h"
#include "core/grid/progress.h"

#include <QImage>
#include <QString>

class QPainter;
class QPrinter;

namespace gridwright {

// Books, worksheets and single prints all reach a file, a printer or a preview through these. All of it is
// safe on a worker thread.

/// Pages are painted in 96ths of an inch.
inline constexpr int unitsPerInch = 96;
inline constexpr double unitsPerMillimetre = unitsPerInch / 25.4;
/// The room between two boards of a page.
inline constexpr double slotGap = 22;

struct Page {
    /// It gets the room within the margins.
    std::function<Status(QPainter&, const QRectF& body)> paint;
    /// Whether it is read with the sheet on its side.
    bool isTurned = false;
};

struct Pages {
    Paper paper;
    int count = 0;
    std::function<Page(int index)> at;
    QString title{};

    Pages followedBy(const Pages& rest) const;
};

QRectF bodyOf(const Paper& paper, bool isTurned = false);
/// The room of one of `count` boards that share a page.
QRectF slotOf(const QRectF& room, int count, int place);
int pageCountFor(std::size_t boards, int perPage);

/// The fonts are embedded. With a gutter, all sheets stay upright for the binding, and turned pages lie
/// sideways on them.
Result<std::string> pdfOf(const Pages& pages, const Progress& progress = {});
/// Sets a printer to this paper. If the user then takes another, pages are scaled to it.
void loadPaper(QPrinter& printer, const Paper& paper);
Status printPages(QPrinter& printer, const Pages& pages, const Progress& progress = {});
/// Shows a page the way it is read, within this size.
Result<QImage> imageOfPage(const Pages& pages, int index, QSize size);

} // namespace gridwright
