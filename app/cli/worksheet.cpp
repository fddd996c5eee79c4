#include "ui/book/worksheet.h"

#include "app/cli/command.h"
#include "app/cli/input.h"
#include "app/cli/options.h"
#include "core/files/formats.h"
#include "core/support/messages.h"

#include <QFileInfo>

namespace gridwright {
namespace {

QStringList taskNames()
{
    return namesOf(allTasks, taskName);
}

std::expected<Worksheet, int> sheetOf(const QCommandLineParser& parser)
{
    const auto task = choiceOption(parser, "task", taskNames());
    const auto paper = task ? choiceOption(parser, "paper", {"a4", "letter"}) : task;
    if (!paper)
        return std::unexpected(paper.error());
    const auto perPage =
        numberOption(parser, "per-page", parser.isSet("plain") ? 1 : 4, 1, Worksheet::mostPerPage);
    if (!perPage)
        return std::unexpected(perPage.error());
    return Worksheet{allTasks[*task],
                     *paper == 0 ? QPageSize::A4 : QPageSize::Letter,
                     static_cast<int>(*perPage),
                     false,
                     parser.isSet("plain"),
                     parser.value("heading"),
                     parser.value("wording")};
}

int runWorksheet(const QCommandLineParser& parser)
{
    QStringList paths{parser.value("output")};
    if (parser.isSet("key"))
        paths << parser.value("key");
    if (std::ranges::any_of(paths, [](const QString& path) { return extensionOf(path) != "pdf"; }))
        return refuse(Cli::tr("expected -o, and any --key, with a file that ends in .pdf"));
    if (paths.size() == 2
        && (isSameFile(paths[0], paths[1])
            || QFileInfo(paths[0]).absoluteFilePath() == QFileInfo(paths[1]).absoluteFilePath()))
        return refuse(Cli::tr("the key would replace the worksheet; name another file"));
    auto sheet = sheetOf(parser);
    if (!sheet)
        return sheet.error();
    const auto input = readInput(parser);
    if (!input)
        return input.error();

    if ((sheet->isPlain || !suitsExercise(input->entries.front().board)) && !parser.isSet("task"))
        sheet->task = bookletTaskFor(kindOf(input->entries.front().board));
    std::vector<FileContent> files;
    for (const QString& path : paths) {
        if (isSameFile(path, input->name))
            return refuse(path,
                          {toMessage(Cli::tr("the picture would replace its own input; name another file"))});
        Result<std::string> bytes =
            worksheetPdf(input->entries, *sheet, terminalProgress(Cli::tr("Drawing")));
        if (!bytes)
            return refuse(input->name, bytes.error());
        files.push_back({path, std::move(*bytes)});
        sheet = sheet->key();
    }
    const auto written = writeFiles(files);
    return written ? 0 : refuse(written.error().first, written.error().second);
}

} // namespace

Command worksheetCommand()
{
    return {
        .name = "worksheet",
        .summary = Cli::tr("Make printable, numbered variants of a task, and their key."),
        .example = "gridwright worksheet boards.txt -o tasks.pdf --key key.pdf",
        .draws = true,
        .options = withInputOptions({
            {{"o", "output"}, Cli::tr("The PDF file for the tasks."), "OUT"},
            {"key", Cli::tr("The PDF file for the answers."), "KEY"},
            {"task", Cli::tr("%1; the first by default.").arg(taskNames().join(", ")), "TASK"},
            {"paper", Cli::tr("%1; the first by default.").arg("a4, letter"), "PAPER"},
            {"per-page", Cli::tr("Variants on a page, 1 to 12; 4 by default, and 1 in a booklet."), "N"},
            {"plain", Cli::tr("Make a booklet, with page numbers and no name line and no question.")},
            {"wording", Cli::tr("Your own words for the task."), "TEXT"},
            {"heading", Cli::tr("The words at the top of each page."), "TEXT"},
        }),
        .run = runWorksheet,
    };
}

} // namespace gridwright
