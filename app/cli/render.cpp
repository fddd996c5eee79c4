#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/cli/options.h"
#include "core/files/formats.h"
#include "core/support/messages.h"
#include "ui/paint/pictures.h"

namespace gridwright {
namespace {

std::expected<PictureOptions, int> pictureOptionsOf(const QCommandLineParser& parser)
{
    const auto cell = parser.isSet("cell-size")
                          ? numberOption(parser, "cell-size", 0, PictureOptions::leastCellSize,
                                         PictureOptions::mostCellSize)
                          : 0;
    if (!cell)
        return std::unexpected(cell.error());
    const auto wall = parser.isSet("wall-width")
                          ? numberOption(parser, "wall-width", 0, 1,
                                         *cell > 0 ? *cell - 1 : PictureOptions::mostCellSize / 2)
                          : 0;
    if (!wall)
        return std::unexpected(wall.error());
    if (parser.isSet("blocks") && *wall > 0 && *cell > 0 && *cell != 2 * *wall)
        return refuseValue(parser, "wall-width",
                           Cli::tr("half of --cell-size, because --blocks makes walls as thick as passages"));
    const bool hasBlocks = parser.isSet("blocks");
    return PictureOptions{{.answer = parser.isSet("answer"),
                           .codes = parser.isSet("codes"),
                           .labels = !parser.isSet("plain") && !hasBlocks,
                           .route = parser.isSet("route")},
                          {.style = parser.isSet("plain") ? Look::Style::Plain : Look::Style::Grid,
                           .hasBlocks = hasBlocks,
                           .cellSize = static_cast<int>(hasBlocks && *wall > 0 ? 2 * *wall : *cell),
                           .wallWidth = static_cast<int>(*wall)}};
}

int runRender(const QCommandLineParser& parser)
{
    const QString path = parser.value("output");
    const std::optional<PictureType> type = pictureTypeOf(extensionOf(path));
    if (!type)
        return refuse(Cli::tr("expected -o with a file that ends in .png, .svg or .pdf"));
    const auto options = pictureOptionsOf(parser);
    if (!options)
        return options.error();
    const auto input = readInput(parser);
    if (!input)
        return input.error();
    if (isSameFile(path, input->name))
        return refuse(path,
                      {toMessage(Cli::tr("the picture would replace its own input; name another file"))});
    if (type != PictureType::Pdf && input->entries.size() > 1) {
        return refuse(
            input->name,
            {toMessage(
                Cli::tr(
                    "a picture shows one board, and the file has %1; pick one with --board, or make a PDF")
                    .arg(input->entries.size()))});
    }

    const Size size = sizeOf(input->entries.front().board);
    if (options->overlays.codes && options->look.cellSize == 0 && type == PictureType::Png
        && std::max(size.width, size.height) > longestImageWithCodes)
        warn(input->name,
             {toMessage(Cli::tr("a PNG shows codes up to %1 cells a side; make an SVG or a PDF for more")
                            .arg(longestImageWithCodes))});
    const Result<std::string> bytes =
        renderFile(input->entries, *type, *options, terminalProgress(Cli::tr("Drawing")));
    if (!bytes)
        return refuse(input->name, bytes.error());
    const Status written = writeFile(path, *bytes);
    return written ? 0 : refuse(path, written.error());
}

} // namespace

Command renderCommand()
{
    return {
        .name = "render",
        .summary = Cli::tr("Draw a board to PNG or SVG, or boards to PDF."),
        .example = "gridwright render maze.txt -o maze.png --answer",
        .draws = true,
        .options = withInputOptions({
            {{"o", "output"}, Cli::tr("The .png, .svg or .pdf file to write."), "OUT"},
            {"answer", Cli::tr("Add the graph, the rays or the conflicts.")},
            {"codes", Cli::tr("Add a maze's corner codes.")},
            {"route", Cli::tr("Add a maze's shortest route.")},
            {"plain", Cli::tr("Draw walls and entrances alone, with no grid and no coordinates.")},
            {"blocks", Cli::tr("Draw walls as thick as passages.")},
            {"cell-size", Cli::tr("The pixels from one wall to the next."), "PX"},
            {"wall-width", Cli::tr("The width of a wall in pixels."), "PX"},
        }),
        .run = runRender,
    };
}

} // namespace gridwright
