#include "ui/files/files.h"
#include "ui/model/recent_files.h"
#include "ui/widgets/dialogs/dialogs.h"
#include "ui/widgets/dialogs/worksheet_dialog.h"
#include "ui/window/commands/commands.h"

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

Result<Drawn> draw(const WorksheetDialog::Source& source, Worksheet sheet, const Progress& progress)
{
    std::vector<Entry> entries = source(Worksheet::mostVariants + 1, partOf(progress, 0, 3));
    if (!progress(1.0 / 3))
        return cancelled();
    const Result<std::string> tasks = worksheetPdf(entries, sheet, partOf(progress, 1, 3));
    sheet.isKey = true;
    const Result<std::string> key = tasks ? worksheetPdf(entries, sheet, partOf(progress, 2, 3)) : tasks;
    if (!key)
        return failure(key);
    return Drawn{std::move(entries), *tasks, *key};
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

void reportIfFailed(TabPage& page, const Status& done)
{
    if (!done)
        page.report(Commands::tr("No worksheet was made."), done.error());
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
        [printer, entries = drawn.entries, sheet](const Progress& /*progress*/) {
            return printWithKey(*printer, entries, sheet);
        },
        [&page](const Status& done) { reportIfFailed(page, done); });
}

} // namespace

void makeWorksheet(TabPage& page)
{
    if (page.tab().hidesAnswer()) {
        page.report(Commands::tr("No worksheet was made."),
                    {Message::tr(
                        "its key would show the answers, which are hidden now; F4 or Esc brings them back")});
        return;
    }
    page.withdrawReport();
    WorksheetDialog dialog(page.document(), &page);
    if (!dialog.ask())
        return;
    const auto receive = [&page, sheet = dialog.sheet(),
                          isForPrinter = dialog.isForPrinter()](const Result<Drawn>& drawn) {
        if (drawn && isForPrinter)
            printBoth(page, *drawn, sheet);
        else
            reportIfFailed(page, drawn ? saveBoth(page, *drawn) : failure(drawn));
    };
    page.run(Commands::tr("Drawing the variants…"), std::bind_front(draw, dialog.source(), dialog.sheet()),
             receive);
}

} // namespace gridwright
