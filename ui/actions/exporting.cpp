#include "ui/actions/exporting.h"

#include "ui/actions/recent_files.h"
#include "ui/actions/save_dialog.h"
#include "ui/editor/board_editor.h"
#include "ui/editor/form_dialog.h"
#include "ui/editor/job.h"
#include "ui/editor/toolset.h"
#include "ui/files/files.h"
#include "ui/files/formats.h"
#include "ui/paint/pictures.h"
#include "ui/workspace/document_page.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QGuiApplication>
#include <QPrintPreviewDialog>
#include <QPrinter>

namespace gridwright {
namespace {

struct Exporting {
    Q_DECLARE_TR_FUNCTIONS(Exporting)
};

/// The preview draws all its pages at once, on the window's thread.
constexpr std::size_t mostPrintedPages = 200;

struct ExportOptions {
    QList<Entry> entries;
    Overlays overlays;
    QString extension;
};

std::optional<ExportOptions> askOptions(DocumentPage& page, const QString& title, bool isFile)
{
    const Document& document = page.document();
    const Toolset& toolset = toolsetOf(kindOf(document.board()));
    const Overlays shown = page.editor().overlays();

    FormDialog dialog(title, &page);
    auto* type = new QComboBox(&dialog);
    type->addItems({"PNG", "SVG", "PDF"});
    if (isFile)
        dialog.addField(Exporting::tr("&Type:"), type);
    type->setVisible(isFile);
    const auto addOption = [&dialog](const QString& text, bool isChecked, bool applies) {
        auto* option = dialog.addField({}, new QCheckBox(text));
        option->setChecked(isChecked && applies);
        option->setVisible(applies);
        return option;
    };
    const QCheckBox* answer = addOption(toolset.answerOverlay, shown.answer, true);
    const QCheckBox* codes = addOption(Exporting::tr("C&odes"), shown.codes, toolset.hasCodes);
    std::vector<std::pair<const OverlayInfo*, const QCheckBox*>> extras;
    for (const OverlayInfo& overlay : toolset.overlays) {
        if (!overlay.isAid && shown.*overlay.flag)
            extras.emplace_back(&overlay, addOption(overlay.text, true, true));
    }
    QCheckBox* all = addOption(Exporting::tr("All %Ln &board(s), a page each", nullptr, document.count()),
                               true, document.count() > 1);
    const auto followType = [=] { all->setEnabled(!isFile || type->currentText() == "PDF"); };
    followType();
    QObject::connect(type, &QComboBox::currentTextChanged, all, followType);

    if (!dialog.ask())
        return std::nullopt;
    Overlays overlays{answer->isChecked(), codes->isChecked()};
    for (const auto& [overlay, option] : extras)
        overlays.*overlay->flag = option->isChecked();
    return ExportOptions{all->isEnabled() && all->isChecked() ? document.entries()
                                                              : QList<Entry>{document.entry()},
                         overlays, type->currentText().toLower()};
}

} // namespace

void exportPicture(DocumentPage& page)
{
    const std::optional<ExportOptions> options = askOptions(page, Exporting::tr("Export Picture"), true);
    if (!options)
        return;
    const std::optional<QString> chosen = askPathToWrite(
        &page, Exporting::tr("Export Picture"),
        QDir(recentFolder())
            .filePath(QFileInfo(page.document().name()).completeBaseName() + '.' + options->extension));
    if (!chosen)
        return;

    page.withdrawReport();
    const QString& path = *chosen;
    const QString name = QFileInfo(path).fileName();
    const PictureType type =
        pictureTypeOf(extensionOf(path)).value_or(*pictureTypeOf(options->extension.toStdString()));
    const QList<Entry> entries =
        type == PictureType::Pdf ? options->entries : QList<Entry>{page.document().entry()};
    const Status written =
        resultOfJob(&page, Exporting::tr("Drawing %1…").arg(name), [&](const Progress& progress) -> Status {
            const Result<std::string> bytes = renderFile(spanOf(entries), type, options->overlays, progress);
            return bytes ? writeFile(path, *bytes, progress) : failure(bytes);
        });
    if (written)
        Q_EMIT page.announced(Exporting::tr("Exported %1.").arg(name));
    else
        page.report(Exporting::tr("%1 was not exported.").arg(name), written.error());
}

void printWithPreview(DocumentPage& page)
{
    const std::optional<ExportOptions> options = askOptions(page, Exporting::tr("Print"), false);
    if (!options)
        return;
    const Entries entries = spanOf(options->entries);
    Status printed = checkPages(entries, mostPrintedPages);
    if (printed) {
        QPrinter printer(QPrinter::HighResolution);
        printer.setDocName(page.document().name());
        printer.setPageMargins({15, 15, 15, 15}, QPageLayout::Millimeter);
        QPrintPreviewDialog preview(&printer, &page);
        preview.resize(page.window()->size() * 0.9);
        QObject::connect(&preview, &QPrintPreviewDialog::paintRequested, &preview, [&](QPrinter* target) {
            std::vector<Entry> chosen;
            for (int number = 0; const Entry& entry : entries) {
                ++number;
                if (target->pageRanges().isEmpty() || target->pageRanges().contains(number))
                    chosen.push_back(entry);
            }
            printed = paintPages(*target, chosen, options->overlays);
        });
        preview.exec();
    }
    if (!printed)
        page.report(Exporting::tr("Nothing was printed."), printed.error());
}

void copyImage(DocumentPage& page)
{
    const Entry entry = page.document().entry();
    Overlays overlays = page.editor().overlays();
    for (const OverlayInfo& overlay : toolsetOf(kindOf(entry.board)).overlays)
        overlays.*overlay.flag = overlays.*overlay.flag && !overlay.isAid;
    const Result<QImage> image = resultOfJob(&page, Exporting::tr("Drawing…"),
                                             [&](const Progress&) { return renderImage(entry, overlays); });
    if (!image) {
        page.report(Exporting::tr("Nothing was copied."), image.error());
        return;
    }
    QGuiApplication::clipboard()->setImage(*image);
    Q_EMIT page.announced(Exporting::tr("Copied the picture."));
}

} // namespace gridwright
