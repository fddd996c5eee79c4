#include "ui/book/book_feature.h"

#include "ui/book/booklet_dialog.h"
#include "ui/book/worksheet_dialog.h"
#include "ui/editor/commands/commands.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/model/recent_files.h"

#include <QDir>
#include <QPrintDialog>
#include <QPrinter>

namespace gridwright {
namespace {

struct Drawn {
    std::vector<Entry> entries;
    std::string tasks;
    std::string key;
};

/// A booklet is one file, and then the key is empty.
Result<Drawn> draw(const SheetDialog::Source& source, const Worksheet& sheet, const Progress& progress)
{
    Result<std::vector<Entry>> entries = source(Worksheet::mostVariants + 1, partOf(progress, 0, 3));
    if (!entries)
        return failure(entries);
    const Result<std::string> tasks =
        (sheet.isPlain ? pdfWithKey : worksheetPdf)(*entries, sheet, partOf(progress, 1, 3));
    if (!tasks)
        return failure(tasks);
    const Result<std::string> key =
        sheet.isPlain ? std::string() : worksheetPdf(*entries, sheet.key(), partOf(progress, 2, 3));
    if (!key)
        return failure(key);
    return Drawn{std::move(*entries), *tasks, *key};
}

Status saveBooklet(TabPage& page, const Drawn& drawn)
{
    const std::optional<QString> path =
        askPathToWrite(&page, Commands::tr("Save the Booklet"),
                       QDir(recentFolder()).filePath(Commands::tr("booklet") + ".pdf"));
    const Status written = path ? writeFile(*path, drawn.tasks) : cancelled();
    if (written)
        page.announce(Commands::tr("Saved %1.").arg(QFileInfo(*path).fileName()));
    return written;
}

Status saveBoth(TabPage& page, const Drawn& drawn)
{
    const std::optional<QString> path =
        askPathToWrite(&page, Commands::tr("Save the Worksheet"),
                       QDir(recentFolder()).filePath(Commands::tr("worksheet") + ".pdf"));
    if (!path)
        return cancelled();
    const QFileInfo tasks(*path);
    const QFileInfo key(tasks.dir(), Commands::tr("%1-key").arg(tasks.completeBaseName()) + ".pdf");
    if (key.exists()
        && !ask(&page, Commands::tr("%1 exists already. Replace it with the key?").arg(key.fileName()), {},
                {Commands::tr("&Replace")}))
        return cancelled();
    if (const auto written = writeFiles({{tasks.filePath(), drawn.tasks}, {key.filePath(), drawn.key}});
        !written)
        return Failure(written.error().second);
    page.announce(Commands::tr("Saved %1 and %2.").arg(tasks.fileName(), key.fileName()));
    return {};
}

void reportIfFailed(TabPage& page, bool isBooklet, const Status& done)
{
    if (!done)
        page.report(isBooklet ? Commands::tr("No booklet was made.") : Commands::tr("No worksheet was made."),
                    done.error());
}

void printBoth(TabPage& page, const Drawn& drawn, const Worksheet& sheet)
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageLayout(sheet.pageLayout());
    QPrintDialog dialog(printer.get(), &page);
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (dialog.exec() != QDialog::Accepted)
        return;
    page.run(
        Commands::tr("Printing…"),
        [printer, entries = drawn.entries, sheet](const Progress& progress) {
            return printWithKey(*printer, entries, sheet, progress);
        },
        [&page, isBooklet = sheet.isPlain](const Status& done) { reportIfFailed(page, isBooklet, done); });
}

template <class Dialog>
void askAndMake(TabPage& page)
{
    constexpr bool isBooklet = std::is_same_v<Dialog, BookletDialog>;
    if (page.tab().keepsAnswerSecret()) {
        reportIfFailed(
            page, isBooklet,
            failure(Message::tr(
                "its key would show the answers, which are hidden now; F4 or Esc brings them back")));
        return;
    }
    page.withdrawReport();
    Dialog dialog(page.document(), page.window());
    if (!dialog.ask())
        return;
    const auto receive = [&page, sheet = dialog.sheet(),
                          isForPrinter = dialog.isForPrinter()](const Result<Drawn>& drawn) {
        const auto save = isBooklet ? saveBooklet : saveBoth;
        if (drawn && isForPrinter)
            printBoth(page, *drawn, sheet);
        else
            reportIfFailed(page, isBooklet, drawn ? save(page, *drawn) : failure(drawn));
    };
    page.run(Commands::tr("Drawing the pages…"), std::bind_front(draw, dialog.source(), dialog.sheet()),
             receive);
}

} // namespace

void BookFeature::join(const FeaturePlaces& places)
{
    places.printing.add({"booklet", Menus::tr("&Booklet…")}, askAndMake<BookletDialog>).needsNoBoard();
    places.teaching->addSeparator();
    places.teaching.add({"worksheet", Menus::tr("&Worksheet…")}, askAndMake<WorksheetDialog>);
}

} // namespace gridwright
