#include "ui/paint/pictures.h"

#include "core/maze/shape.h"
#include "core/support/messages.h"
#include "ui/paint/board_painter.h"
#include "ui/paint/painters.h"
#include "ui/paint/picture_layout.h"

#include <QBuffer>
#include <QSvgGenerator>

#include <algorithm>

namespace gridwright {
namespace {

constexpr int largestPictureCell = 64;
constexpr int usualImageSide = 4096;
static_assert(usualImageSide / codesFrom == longestImageWithCodes);
constexpr int mostImageSide = 8400;
constexpr std::size_t mostDrawnCells = std::size_t{512} * 512;
constexpr std::size_t mostPdfPages = 2000;

int longestSide(const Entry& entry)
{
    const Size extent = extentOf(entry.board, {});
    return std::max(extent.width, extent.height);
}

/// Blocks need an even size, so that walls and passages have the same number of pixels.
PictureLayout layoutOf(const Entry& entry, const PictureOptions& options, int usualCell)
{
    const Look& look = options.look;
    const int cell = look.cellSize > 0 ? look.cellSize : std::max(usualCell, 2 * look.wallWidth);
    return {entry, options, look.hasBlocks ? std::max(cell / 2 * 2, 2) : cell};
}

/// A wall and a passage need a pixel each, and the graph between them two more.
PictureLayout imageLayout(const Entry& entry, const PictureOptions& options)
{
    return layoutOf(
        entry, options,
        std::clamp(usualImageSide / longestSide(entry), options.overlays.answer ? 4 : 2, largestPictureCell));
}

/// Large mazes get smaller cells, so that their labels stay legible.
PictureLayout vectorLayout(const Entry& entry, const PictureOptions& options)
{
    return layoutOf(entry, options,
                    std::clamp((options.look.isPlain() ? 700 : 1600) / longestSide(entry),
                               options.overlays.codes ? codesFrom : 12, largestPictureCell));
}

Status checkDrawable(const Entry& entry)
{
    if (sizeOf(entry.board).area() <= mostDrawnCells || !hasSquares(entry.board))
        return {};
    return failure(
        Message::tr(
            "a %1 has too many lines for SVG, PDF or paper, whose limit is 262,144 cells; make a PNG instead")
            .arg(describe(entry.board)),
        Diagnostic::Topic::Limit);
}

Status writePng(const Entry& entry, const PictureOptions& options, QIODevice& out)
{
    const Result<QImage> image = renderImage(entry, options);
    if (!image)
        return failure(image);
    return image->save(&out, "PNG") ? Status{} : outOfMemory();
}

Status writeSvg(const Entry& entry, const PictureOptions& options, QIODevice& out)
{
    if (const Status drawable = checkDrawable(entry); !drawable)
        return drawable;
    const PictureLayout layout = vectorLayout(entry, options);
    QSvgGenerator svg;
    svg.setOutputDevice(&out);
    svg.setSize(layout.size());
    svg.setViewBox(QRect({}, layout.size()));
    svg.setResolution(96);
    svg.setTitle(toQString(describe(entry.board)));
    svg.setDescription("Gridwright");
    QPainter painter(&svg);
    layout.paint(painter, Theme::light());
    return {};
}

Status writePdf(Entries entries, const PictureOptions& options, QIODevice& out, const Progress& progress)
{
    if (const Status sensible = checkPages(entries, mostPdfPages); !sensible)
        return sensible;
    const Result<std::string> pdf = pdfOf(pagesOfBoards(entries, options), progress);
    if (!pdf)
        return failure(pdf);
    out.write(pdf->data(), std::ssize(*pdf));
    return {};
}

/// Sets text at the top of a room, in smaller type if it is long, and returns the room below it.
QRectF paintOnTop(QPainter& painter, const std::string& text, QFont font, int largest, const QRectF& room)
{
    QStringList lines;
    for (const QString& line : toQString(text).split('\n'))
        lines << printable(line.toStdString());
    const QRectF box = room.adjusted(room.width() / 14, 0, -room.width() / 14, -room.height() / 2);
    const int flags = int{font.bold() ? Qt::AlignHCenter : Qt::AlignLeft} | Qt::TextWordWrap;
    QRectF taken = room;
    painter.save();
    painter.setPen(Qt::black);
    for (int size = largest; size >= largest / 3 && taken.height() > box.height(); size -= 1 + largest / 12) {
        font.setPixelSize(size);
        painter.setFont(font);
        taken = painter.boundingRect(box, flags, lines.join('\n'));
    }
    painter.drawText(box, flags, lines.join('\n'));
    painter.restore();
    return room.adjusted(0, std::min(taken.height(), box.height()) + largest / 2.0, 0, 0);
}

/// Centres a board on a page, or sets it under its notes. A plain maze fills its room, unless its cells have
/// a size.
void paintOnPage(QPainter& painter, const Entry& entry, PictureOptions options, QRectF room)
{
    // A grey route would look like one more wall.
    const Theme theme = Look{.route = Theme::light().route.rgb()}.appliedTo(Theme::print());
    if (const auto* maze = std::get_if<Maze>(&entry.board);
        maze && options.look.isPlain() && !options.look.hasBlocks && isShape(*maze)) {
        const Theme coloured = options.look.appliedTo(theme);
        options.look.tint = mixed(coloured.paper, coloured.ink, 0.1F).rgb();
    }
    const bool hasNotes = !entry.caption.notes.empty();
    if (hasNotes) {
        QFont bold;
        bold.setBold(true);
        room = paintOnTop(painter, entry.caption.title, bold, unitsPerInch / 4, room);
        room = paintOnTop(painter, entry.caption.notes, {}, unitsPerInch / 6, room);
    }
    const Entry shown{entry.board, hasNotes ? Caption() : entry.caption};
    const PictureLayout layout = vectorLayout(shown, options);
    const QSizeF size = layout.size();
    const double usualLimit = options.look.isPlain() ? 4 : 1.3;
    const double scale = std::min({room.width() / size.width(), room.height() / size.height(),
                                   (options.look.cellSize > 0 ? 1 : usualLimit)});
    if (hasNotes)
        room.setHeight(size.height() * scale);
    painter.save();
    painter.translate(room.center() - QPointF(size.width(), size.height()) * scale / 2);
    painter.scale(scale, scale);
    layout.paint(painter, theme);
    painter.restore();
}

} // namespace

PictureOptions PictureOptions::solved() const
{
    PictureOptions options = *this;
    options.overlays.route = true;
    return options;
}

std::optional<PictureType> pictureTypeOf(std::string_view extension)
{
    constexpr std::array<std::string_view, 3> extensions{"png", "svg", "pdf"};
    const auto* found = std::ranges::find(extensions, extension);
    return found == extensions.end() ? std::nullopt
                                     : std::optional(static_cast<PictureType>(found - extensions.begin()));
}

QSize imageSizeOf(const Entry& entry, const PictureOptions& options)
{
    return imageLayout(entry, options).size();
}

Result<QImage> renderImage(const Entry& entry, const PictureOptions& options)
{
    const PictureLayout layout = imageLayout(entry, options);
    if (std::max(layout.size().width(), layout.size().height()) > mostImageSide) {
        Message why =
            options.overlays.answer && options.look.cellSize == 0
                ? Message::tr(
                      "with its graph, a %1 would need a picture over %2 pixels a side; leave the graph out")
                : Message::tr("a %1 would need a picture over %2 pixels a side; take smaller cells");
        return failure(std::move(why).arg(describe(entry.board)).arg(mostImageSide),
                       Diagnostic::Topic::Limit);
    }
    QImage image(layout.size(), QImage::Format_RGB32);
    if (image.isNull())
        return outOfMemory();
    QPainter painter(&image);
    layout.paint(painter, Theme::light());
    painter.end();
    return image;
}

Result<QImage> renderPreview(const Entry& entry, const PictureOptions& options, bool isOnPage, QSize size)
{
    if (isOnPage) {
        const Status drawable = checkDrawable(entry);
        return drawable ? imageOfPage(pagesOfBoards({&entry, 1}, options), 0, size) : failure(drawable);
    }
    Result<QImage> image = renderImage(entry, options);
    if (image && image->size().boundedTo(size) != image->size())
        image = image->scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    return image;
}

QImage withWordsBelow(const QImage& picture, const QString& words)
{
    constexpr int margin = 16;
    constexpr int leastWidth = 520;
    QFont font;
    font.setPixelSize(16);
    const int width = std::max(picture.width(), leastWidth);
    const QRect box = QFontMetrics(font).boundingRect(margin, picture.height(), width - 2 * margin, 0,
                                                      Qt::TextWordWrap, words);
    QImage image(width, box.bottom() + margin, QImage::Format_RGB32);
    image.fill(Theme::light().paper);
    QPainter painter(&image);
    painter.drawImage((width - picture.width()) / 2, 0, picture);
    painter.setFont(font);
    painter.setPen(Theme::light().ink);
    painter.drawText(box, Qt::TextWordWrap, words);
    return image;
}

Result<std::string> renderFile(Entries entries, PictureType type, const PictureOptions& options,
                               const Progress& progress)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    Status written;
    switch (type) {
    case PictureType::Png: written = writePng(entries.front(), options, buffer); break;
    case PictureType::Svg: written = writeSvg(entries.front(), options, buffer); break;
    case PictureType::Pdf: written = writePdf(entries, options, buffer, progress); break;
    }
    if (!written)
        return failure(written);
    return buffer.data().toStdString();
}

Status checkPages(Entries entries, std::size_t mostPages)
{
    std::size_t cells = 0;
    for (const Entry& entry : entries) {
        if (const Status drawable = checkDrawable(entry); !drawable)
            return drawable;
        cells += sizeOf(entry.board).area();
    }
    if (entries.size() <= mostPages && cells <= 8 * mostDrawnCells)
        return {};
    return failure(
        Message::tr(
            "%n page(s) would pass the limit of %1 pages or 2 million cells; pick one board, or split the file",
            nullptr, static_cast<int>(entries.size()))
            .arg(mostPages),
        Diagnostic::Topic::Limit);
}

Pages pagesOfBoards(Entries entries, const PictureOptions& options, const Paper& paper)
{
    const auto pageAt = [=](int index) {
        const Entry& entry = entries[static_cast<std::size_t>(index) % entries.size()];
        const PictureOptions own = index < std::ssize(entries) ? options : options.solved();
        const Size extent = extentOf(entry.board, {});
        const auto paint = [&entry, own](QPainter& painter, const QRectF& body) {
            paintOnPage(painter, entry, own, body);
            return Status();
        };
        return Page{paint, options.look.isPlain() && paper.width < paper.height
                               && 4 * extent.width > 5 * extent.height};
    };
    return {paper, static_cast<int>(entries.size()) * (options.addsSolutions ? 2 : 1), pageAt};
}

} // namespace gridwright
