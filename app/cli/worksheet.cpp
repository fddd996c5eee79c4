#include "ui/book/worksheet.h"

#include "app/cli/command.h"
#include "app/cli/input.h"
#include "app/cli/options.h"
#include "core/files/formats.h"
#include "core/support/messages.h"
#include "ui/book/book_pages.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gridwright {

namespace {

QStringList taskNames()
{
    return namesOf(allTasks, taskName);
}

/// Changes what the options name.
std::expected<Paper, int> paperOf(const QCommandLineParser& parser, Paper paper)
{
    if (parser.isSet("paper")) {
        static const QRegularExpression pattern(
            R"(^\s*(\d+(?:\.\d+)?)\s*[x×*х]\s*(\d+(?:\.\d+)?)\s*(mm)?\s*$)",
            QRegularExpression::CaseInsensitiveOption);
        const QString value = parser.value("paper");
        const QRegularExpressionMatch sides = pattern.match(value);
        const auto* named = std::ranges::find(namedPapers, value.toLower(), [](const NamedPaper& each) {
            return toQString(each.name).toLower();
        });
        if (named == namedPapers.end() && !sides.hasMatch())
            return refuseValue(parser, "paper", Cli::tr("a4, a5, letter, or WxH in millimetres"));
        paper.width = sides.hasMatch() ? sides.captured(1).toDouble() : named->width;
        paper.height = sides.hasMatch() ? sides.captured(2).toDouble() : named->height;
    }
    for (const auto& [name, length] : {std::pair("margin", &paper.margin), {"gutter", &paper.gutter}}) {
        const auto number = numberOption(parser, name, 0, 0, Paper::mostSide);
        if (!number)
            return std::unexpected(number.error());
        if (parser.isSet(name))
            *length = static_cast<double>(*number);
    }
    if (const Status fits = checkPaper(paper); !fits)
        return std::unexpected(refuse("gridwright", fits.error()));
    return paper;
}

/// The pages of the tasks and those of the key.
Result<std::array<Pages, 2>> pagesFor(Entries entries, BookDesign design, std::optional<Task> task,
                                      const QCommandLineParser& parser)
{
    const Progress progress = terminalProgress(Cli::tr("Checking"));
    if (!parser.isSet("plain")) {
        const Board& first = entries.front().board;
        const Worksheet sheet{
            task.value_or(suitsExercise(first) ? Task::Answer : bookletTaskFor(kindOf(first))),
            design.paper,
            design.perPage,
            false,
            parser.value("heading"),
            parser.value("wording")};
        if (const Status checked = checkWorksheet(entries, sheet, progress); !checked)
            return failure(checked);
        return std::array{pagesOfWorksheet(entries, sheet), pagesOfWorksheet(entries, sheet.key())};
    }
    if (parser.isSet("heading"))
        design.title = parser.value("heading").toStdString();
    design.hasKey = design.hasKey && !parser.isSet("key");
    const Book book{entries, std::move(design), task};
    if (const Status checked = checkBook(book, progress); !checked)
        return failure(checked);
    return std::array{pagesOfBook(book), keyPagesOf(book)};
}

int writePages(const QStringList& paths, const std::array<Pages, 2>& pages, const QString& input)
{
    std::vector<FileContent> files;
    for (const QString& path : paths) {
        if (isSameFile(path, input))
            return refuse(path,
                          {toMessage(Cli::tr("the picture would replace its own input; name another file"))});
        Result<std::string> bytes = pdfOf(pages[files.size()], terminalProgress(Cli::tr("Drawing")));
        if (!bytes)
            return refuse(input, bytes.error());
        files.push_back({path, std::move(*bytes)});
    }
    const auto written = writeFiles(files);
    return written ? 0 : refuse(written.error().first, written.error().second);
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
    const auto task = choiceOption(parser, "task", taskNames());
    if (!task)
        return task.error();
    const auto input = readInput(parser);
    if (!input)
        return input.error();

    BookDesign design{.perPage = parser.isSet("plain") ? 1 : Worksheet().perPage};
    if (const auto& stored = input->entries.front().page.design; stored && parser.isSet("plain"))
        design = *stored;
    const auto paper = paperOf(parser, design.paper);
    if (!paper)
        return paper.error();
    const auto perPage =
        numberOption(parser, "per-page", static_cast<quint64>(design.perPage), 1, BookDesign::mostPerPage);
    if (!perPage)
        return perPage.error();
    design.paper = *paper;
    design.perPage = static_cast<int>(*perPage);
    const auto pages = pagesFor(input->entries, std::move(design),
                                parser.isSet("task") ? std::optional(allTasks[*task]) : std::nullopt, parser);
    return pages ? writePages(paths, *pages, input->name) : refuse(input->name, pages.error());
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
            {"paper", Cli::tr("a4, a5, letter, or WxH in millimetres; a4 by default."), "PAPER"},
            {"margin", Cli::tr("The margins in millimetres; 14 by default."), "MM"},
            {"gutter", Cli::tr("More millimetres on the side of the binding."), "MM"},
            {"per-page", Cli::tr("Variants on a page, 1 to 12; 4 by default, and 1 in a booklet."), "N"},
            {"plain", Cli::tr("Print a book as it is designed, or other boards with only their numbers.")},
            {"wording", Cli::tr("Your own words for the task."), "TEXT"},
            {"heading", Cli::tr("The words at the top of each page."), "TEXT"},
        }),
        .run = runWorksheet,
    };
}

} // namespace gridwright
