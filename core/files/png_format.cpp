#include "core/files/files.h"
#include "core/files/formats.h"
#include "core/formats/collector.h"
#include "core/grid/processor.h"
#include "core/maze/entrances.h"
#include "core/maze/formats/cell_grid.h"
#include "core/maze/formats/raster.h"

#include <QVector3D>

#include <algorithm>
#include <numeric>

namespace gridwright {
namespace {

constexpr int darkBelow = 128;

QVector3D channelsOf(QRgb colour)
{
    return {static_cast<float>(qRed(colour)), static_cast<float>(qGreen(colour)),
            static_cast<float>(qBlue(colour))};
}

/// Counts the pixels of a picture in 4,096 classes of like colour.
class Palette {
public:
    explicit Palette(const QImage& image) : m_counts(classes), m_colours(classes)
    {
        for (int y = 0; y < image.height(); ++y) {
            for (const QRgb pixel : rowOf(image, y)) {
                ++m_counts[classOf(pixel)];
                m_colours[classOf(pixel)] = pixel;
            }
        }
    }

    static std::span<const QRgb> rowOf(const QImage& image, int y)
    {
        return {reinterpret_cast<const QRgb*>(image.constScanLine(y)),
                static_cast<std::size_t>(image.width())};
    }

    /// The share of the picture that its commonest few colours cover.
    double shareOfCommonest(std::ptrdiff_t colours) const
    {
        std::vector<double> sorted(m_counts.begin(), m_counts.end());
        std::ranges::sort(sorted, std::greater());
        return std::accumulate(sorted.begin(), sorted.begin() + colours, 0.0)
               / std::accumulate(sorted.begin(), sorted.end(), 0.0);
    }

    /// The walls' colour is the darkest one that is common. Other dark colours, such as a route's, are not
    /// ink.
    Raster inkOf(const QImage& image) const
    {
        const QVector3D ink = channelsOf(wallColour());
        const QVector3D toPaper = channelsOf(commonest(false, Qt::white).second) - ink;
        std::vector<bool> isInk(classes);
        for (std::size_t each = 0; each < classes; ++each) {
            const QVector3D colour = channelsOf(m_colours[each]);
            isInk[each] = QVector3D::dotProduct(colour - ink, toPaper) < toPaper.lengthSquared() / 2
                          && colour.distanceToLine(ink, toPaper.normalized()) < 48;
        }
        const Size size{image.width(), image.height()};
        Raster raster{size, BitPlane(size)};
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; const QRgb pixel : rowOf(image, y))
                raster.ink.set({x++, y}, isInk[classOf(pixel)]);
        }
        return raster;
    }

private:
    static constexpr std::size_t classes = 4096;

    static std::size_t classOf(QRgb pixel)
    {
        return (pixel >> 12 & 0xF00) | (pixel >> 8 & 0xF0) | (pixel >> 4 & 0xF);
    }

    QRgb wallColour() const
    {
        auto [most, darkest] = commonest(true, Qt::black);
        for (std::size_t each = 0; each < classes; ++each) {
            if (m_counts[each] > most / 5 && qGray(m_colours[each]) + 24 < qGray(darkest))
                darkest = m_colours[each];
        }
        return darkest;
    }

    /// Returns a count of pixels and their colour.
    std::pair<int, QRgb> commonest(bool isDark, const QColor& usual) const
    {
        std::pair<int, QRgb> best{0, usual.rgb()};
        for (std::size_t each = 0; each < classes; ++each) {
            if (m_counts[each] > best.first && (qGray(m_colours[each]) < darkBelow) == isDark)
                best = {m_counts[each], m_colours[each]};
        }
        return best;
    }

    std::vector<int> m_counts;
    /// One colour of each class that occurs.
    std::vector<QRgb> m_colours;
};

Result<Maze> mazeOfBlocks(const Raster& raster, Source& source)
{
    const int block = blockSizeOf(raster);
    const Size size{raster.size.width / block, raster.size.height / block};
    SolidGrid grid{size, BitPlane(size)};
    for (const Cell cell : cellsOf(size))
        grid.solid.set(cell, raster.ink.test({cell.x * block, cell.y * block}));
    Result<Maze> maze = readSolidGrid(grid, source);
    if (!maze)
        return failure(maze.error().message, Diagnostic::Topic::Limit);

    std::vector<Entrance> gaps = outlineOf(*maze);
    std::erase_if(gaps, [&maze](Entrance each) { return depthOf(each, maze->size()) > 0; });
    for (const auto [cell, side] :
         gaps.size() == 2 && maze->solidCount() > 0 ? gaps : std::vector<Entrance>())
        maze->set(wallOf(cell, side), false);
    return maze;
}

Result<Maze> mazeOfImage(const QImage& image, Source& source)
{
    const Palette palette(image);
    if (palette.shareOfCommonest(6) < 0.6)
        return failure(
            Message::tr(
                "this looks like a photograph or a scan, and only a maze drawn in flat colours on an even grid can be read; View › Show › Trace a Picture puts it under a new maze"),
            Diagnostic::Topic::Limit);

    const Raster raster = palette.inkOf(image);
    const auto ink = static_cast<std::size_t>(countBits(raster.ink.words()));
    if (ink == 0 || ink == raster.size.area())
        return failure(Message::tr("the picture has no dark walls on a light ground"));
    if (std::optional<Maze> maze = source.layout().cells.keepsCells ? std::nullopt : mazeOfRaster(raster))
        return std::move(*maze);
    if (palette.shareOfCommonest(5) < 1)
        return failure(
            Message::tr(
                "no even grid of walls was found; the lines may be too thin, or this is a photograph or a scan, which View › Show › Trace a Picture puts under a new maze"),
            Diagnostic::Topic::Limit);
    source.warn({Message::tr("no even grid of walls was found, so each block of pixels is read as a cell")});
    return mazeOfBlocks(raster, source);
}

Fit recognisePng(const Sample& sample)
{
    return certainIf(sample.text.starts_with("\x89PNG") || sample.text.starts_with("\xFF\xD8\xFF"),
                     Message::tr("it does not start as a picture does"));
}

Status readPng(Collector& collector)
{
    const Result<QImage> image = decodeImage(collector.source().text());
    Result<Maze> maze = image ? mazeOfImage(*image, collector.source()) : failure(image);
    return maze ? collector.add({std::move(*maze)}, {}) : failure(maze);
}

} // namespace

const Format& pngFormat()
{
    static const Format format{.name = "png",
                               .title = Message::tr("PNG picture"),
                               .kind = Kind::Maze,
                               .extensions = {"png"},
                               .recognise = recognisePng,
                               .read = readPng,
                               .isBinary = true};
    return format;
}

} // namespace gridwright
