#include "core/files/file_writing.h"
#include "core/files/formats.h"
#include "ui/editor/commands/commands.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/dialogs/export_dialog.h"
#include "ui/editor/model/recent_files.h"
#include "ui/editor/panels/document_panel.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QPrintDialog>
#include <QPrinter>

namespace gridwright {
namespace {

constexpr std::size_t mostPrintedPages = 200;

struct PictureFile {
    QString path;
    PictureOptions options;
};

/// The file that the user has named, and for a picture with its solution a second one beside it.
std::vector<PictureFile> filesFor(TabPage& page, const QString& path, PictureType type,
                                  const PictureOptions& options)
{
    if (!options.addsSolutions || type == PictureType::Pdf)
        return {{path, options}};
    const QFileInfo puzzle(path);
    const QFileInfo solution(puzzle.dir(), Commands::tr("%1-solution").arg(puzzle.completeBaseName()) + '.'
                                               + puzzle.suffix());
    if (solution.exists()
        && !ask(&page,
                Commands::tr("%1 exists already. Replace it with the solution?").arg(solution.fileName()), {},
                {Commands::tr("&Replace")}))
        return {};
    return {{path, options}, {solution.filePath(), options.solved()}};
}

void saveAsPicture(TabPage& page, const ExportDialog& dialog)
{
    const QString extension = QStringList{"png", "svg", "pdf"}.at(static_cast<int>(*dialog.type()));
    const std::optional<QString> path =
        askPathToWrite(&page, Commands::tr("Export Picture"),
                       QDir(recentFolder())
                           .filePath(QFileInfo(page.document().name()).completeBaseName() + '.' + extension));
    if (!path)
        return;
    const PictureType type = pictureTypeOf(extensionOf(*path)).value_or(*dialog.type());
    const std::vector<PictureFile> files = filesFor(page, *path, type, dialog.options());
    if (files.empty())
        return;

    const auto write = [files, type,
                        entries = type == PictureType::Pdf ? dialog.pages() : QList{dialog.shown()}](
                           const Progress& progress) -> Status {
        std::vector<FileContent> contents;
        for (const auto& [name, options] : files) {
            Result<std::string> bytes = renderFile(spanOf(entries), type, options, progress);
            if (!bytes)
                return failure(bytes);
            contents.push_back({name, std::move(*bytes)});
        }
        const auto written = writeFiles(contents);
        return written ? Status() : Failure(written.error().second);
    };
    const QString name = QFileInfo(*path).fileName();
    const QString done =
        files.size() == 1
            ? Commands::tr("Exported %1.").arg(name)
            : Commands::tr("Saved %1 and %2.").arg(name, QFileInfo(files.back().path).fileName());
    page.run(Commands::tr("Drawing %1…").arg(name), write, [&page, name, done](const Status& written) {
        if (written)
            page.announce(done);
        else
            page.report(Commands::tr("%1 was not exported.").arg(name), written.error());
    });
}

void sendToPrinter(TabPage& page, const ExportDialog& dialog)
{
    const auto report = [&page](const Status& printed) {
        if (!printed)
            page.report(Commands::tr("Nothing was printed."), printed.error());
    };
    const QList<Entry> entries = dialog.pages();
    if (const Status sensible = checkPages(spanOf(entries), mostPrintedPages); !sensible) {
        report(sensible);
        return;
    }
    const PictureOptions options = dialog.options();

    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(page.document().name());

    if (QPrintDialog(printer.get(), &page).exec() == QDialog::Accepted)
        page.run(
            Commands::tr("Printing…"),
            [=](const Progress& progress) {
                const QSizeF sheet = printer->pageLayout().fullRect(QPageLayout::Millimeter).size();
                return printPages(*printer,
                                  pagesOfBoards(spanOf(entries), options, {sheet.width(), sheet.height()}),
                                  progress);
            },
            report);
}

void askAndExport(TabPage& page, bool isForPrinter)
{
    ExportDialog dialog(page.tab(), isForPrinter, &page);
    if (!dialog.ask())
        return;
    page.withdrawReport();
    dialog.type() ? saveAsPicture(page, dialog) : sendToPrinter(page, dialog);
}

} // namespace

void exportPicture(TabPage& page)
{
    askAndExport(page, false);
}

void printWithPreview(TabPage& page)
{
    if (page.documentPanel() && page.tab().isEditing())
        page.documentPanel()->print();
    else
        askAndExport(page, true);
}

void copyImage(TabPage& page)
{
    const auto draw = [entry = Entry{page.tab().activity().shownBoard(), page.document().entry().caption},
                       options = shownPictureOf(page.tab())](const Progress& /*progress*/) {
        return renderImage(entry, options);
    };
    page.run(Commands::tr("Drawing…"), draw, [&page](const Result<QImage>& image) {
        if (!image) {
            page.report(Commands::tr("Nothing was copied."), image.error());
            return;
        }
        QGuiApplication::clipboard()->setImage(*image);
        page.announce(Commands::tr("Copied the picture."));
    });
}

} // namespace gridwright
