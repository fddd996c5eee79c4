#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "ui/files/formats.h"
#include "ui/paint/pictures.h"
#include "ui/support/messages.h"

namespace gridwright {
namespace {

int runRender(const QCommandLineParser& parser)
{
    const QString path = parser.value("output");
    const std::optional<PictureType> type = pictureTypeOf(extensionOf(path));
    if (!type)
        return refuse(Cli::tr("expected -o with a file that ends in .png, .svg or .pdf"));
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

    const Overlays overlays{
        .answer = parser.isSet("answer"), .codes = parser.isSet("codes"), .route = parser.isSet("route")};
    const Size size = sizeOf(input->entries.front().board);
    if (overlays.codes && type == PictureType::Png
        && std::max(size.width, size.height) > longestImageWithCodes)
        warn(input->name,
             {toMessage(Cli::tr("a PNG shows codes up to %1 cells a side; make an SVG or a PDF for more")
                            .arg(longestImageWithCodes))});
    const Result<std::string> bytes =
        renderFile(input->entries, *type, overlays, terminalProgress(Cli::tr("Drawing")));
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
        }),
        .run = runRender,
    };
}

} // namespace gridwright
