#include "ui/actions/worksheets.h"

#include "ui/actions/questions.h"
#include "ui/actions/recent_files.h"
#include "ui/actions/save_dialog.h"
#include "ui/editor/job.h"
#include "ui/files/files.h"
#include "ui/teach/worksheet_dialog.h"
#include "ui/workspace/document_page.h"

#include <QCoreApplication>
#include <QDir>
#include <QPrintDialog>
#include <QPrinter>

namespace gridwright {
namespace {

struct WorksheetFiles {
    Q_DECLARE_TR_FUNCTIONS(WorksheetFiles)
};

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

Status saveBoth(DocumentPage& page, const Drawn& drawn)
{
    const std::optional<QString> path =
        askPathToWrite(&page, WorksheetFiles::tr("Save the Worksheet"),
                       QDir(recentFolder()).filePath(WorksheetFiles::tr("worksheet") + ".pdf"));
    if (!path)
        return cancelled();
    const QFileInfo tasks(*path);
    const QFileInfo key(tasks.dir(), WorksheetFiles::tr("%1-key").arg(tasks.completeBaseName()) + ".pdf");
    if (key.exists()
        && !ask(&page, WorksheetFiles::tr("%1 exists already. Replace it with the key?").arg(key.fileName()),
                {}, {WorksheetFiles::tr("&Replace")}))
        return cancelled();
    for (const auto& [file, bytes] : {std::pair(key, &drawn.key), {tasks, &drawn.tasks}}) {
        if (const Status written = writeFile(file.filePath(), *bytes); !written)
            return written;
    }
    Q_EMIT page.announced(WorksheetFiles::tr("Saved %1 and %2.").arg(tasks.fileName(), key.fileName()));
    return {};
}

Status printBoth(DocumentPage& page, const Drawn& drawn, const Worksheet& sheet)
{
    QPrinter printer(QPrinter::HighResolution);
    printer.setPageLayout(sheet.pageLayout());
    QPrintDialog dialog(&printer, &page);
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (dialog.exec() != QDialog::Accepted)
        return cancelled();
    return resultOfJob(&page, WorksheetFiles::tr("Printing…"), [&](const Progress& /*progress*/) {
        return printWithKey(printer, drawn.entries, sheet);
    });
}

} // namespace

void makeWorksheet(DocumentPage& page)
{
    WorksheetDialog dialog(page.document(), &page);
    if (!dialog.ask())
        return;
    page.withdrawReport();
    const Worksheet sheet = dialog.sheet();
    const Result<Drawn> drawn = resultOfJob(&page, WorksheetFiles::tr("Drawing the variants…"),
                                            [source = dialog.source(), sheet](const Progress& progress) {
                                                return draw(source, sheet, progress);
                                            });
    Status done = drawn ? Status() : failure(drawn);
    if (done)
        done = dialog.isForPrinter() ? printBoth(page, *drawn, sheet) : saveBoth(page, *drawn);
    if (!done)
        page.report(WorksheetFiles::tr("No worksheet was made."), done.error());
}

} // namespace gridwright
