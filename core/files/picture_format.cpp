#include "core/files/formats.h"
#include "core/files/images.h"
#include "core/files/picture_reading.h"
#include "core/files/xml.h"
#include "core/formats/collector.h"

namespace gridwright {

namespace {

Failure refusalOf(const Sighting& seen)
{
    const bool isOfWall = !seen.doubtfulWalls.empty();
    const Cell cell = isOfWall ? seen.doubtfulWalls.front().corner : seen.doubtfulCells.front();
    const bool isUpright = isOfWall && seen.doubtfulWalls.front().line == Line::Up;
    const double x = seen.grid.across.at(cell.x + (isUpright ? 0 : 0.5));
    const double y = seen.grid.down.at(seen.grid.down.cells - cell.y - (isOfWall && !isUpright ? 0 : 0.5));
    return failure(
        Message::tr(
            "the picture has a grid of %1×%2 cells, but its ink is in doubt in %n place(s), first %3 pixels from the left and %4 from the top",
            nullptr, static_cast<int>(seen.doubts()))
            .arg(seen.grid.across.cells)
            .arg(seen.grid.down.cells)
            .arg(static_cast<int>(x))
            .arg(static_cast<int>(y)),
        Diagnostic::Topic::DoubtfulPicture);
}

Result<Maze> mazeOfBlocks(const Maze& blocks, Source& source)
{
    const Size size = blocks.size();
    const auto fromTop = [size](Cell cell) { return Cell{cell.x, size.height - 1 - cell.y}; };
    SolidGrid grid{size, BitPlane(size), blocks.marks().start.transform(fromTop)};
    grid.hasEntrances = true;
    for (const Cell cell : blocks.cells())
        grid.solid.set(fromTop(cell), blocks.isSolid(cell));
    std::ranges::transform(blocks.marks().goals, std::back_inserter(grid.goals), fromTop);
    return readSolidGrid(grid, source);
}

Result<Maze> mazeOfImage(const QImage& image, Source& source)
{
    const std::optional<PictureFinding> found = findMazeIn(image, source.layout().cells.keepsCells);
    if (!found || found->finding.verdict == Finding::Verdict::NoMaze)
        return failure(
            Message::tr("no even grid with a border explains this picture; it may be a photograph or a scan"),
            Diagnostic::Topic::DoubtfulPicture);
    const Sighting& seen = found->finding.sighting;
    if (seen.doubts() > 0)
        return refusalOf(seen);
    if (!found->areSpotsRead)
        source.warn({Message::tr(
            "some spots of colour are not read; one green spot is the start, and one red spot is the goal")});
    return seen.isOfBlocks() ? mazeOfBlocks(seen.maze, source) : seen.maze;
}

Fit recognisePicture(const Sample& sample)
{
    const std::string_view text = sample.text;
    const bool isBitmap =
        text.starts_with("BM") && text.size() > 26 && text.substr(15, 3) == std::string_view("\0\0\0", 3);
    const auto starts = [text](std::string_view signature) { return text.starts_with(signature); };
    const bool isWebP = text.starts_with("RIFF") && text.substr(0, 12).ends_with("WEBP");
    return certainIf(
        isBitmap || isWebP
            || std::ranges::any_of(std::array{"\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a"}, starts)
            || hasTopElement(text, u"svg"),
        Message::tr("it does not start as a picture does"));
}

Status readPicture(Collector& collector)
{
    const Result<QImage> image = decodeImage(collector.source().text());
    Result<Maze> maze = image ? mazeOfImage(onWhite(*image), collector.source()) : failure(image);
    return maze ? collector.add({std::move(*maze)}, {}) : failure(maze);
}

} // namespace

const Format& pictureFormat()
{
    static const Format format{.name = "png",
                               .title = Message::tr("Picture"),
                               .kind = Kind::Maze,
                               .extensions = {"png", "jpg", "jpeg", "gif", "bmp", "svg"},
                               .recognise = recognisePicture,
                               .read = readPicture,
                               .isBinary = true};
    return format;
}

} // namespace gridwright
