#include "ui/files/files.h"
#include "ui/files/formats.h"
#include "ui/model/recent_files.h"
#include "ui/paint/pictures.h"
#include "ui/widgets/dialogs/dialogs.h"
#include "ui/widgets/dialogs/form_dialog.h"
#include "ui/window/commands/commands.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QGuiApplication>
#include <QPrintPreviewDialog>
#include <QPrinter>

namespace gridwright {
namespace {

/// The preview draws all its pages at once, on the window's thread.
constexpr std::size_t mostPrintedPages = 200;

struct ExportOptions {
    QList<Entry> entries;
    Overlays overlays;
    std::shared_ptr<const Annotations> notes;
    Entry shown;
    QString extension{};
};

/// Takes a copy of what the screen shows, without the overlays that only help editing.
ExportOptions shownPicture(const TabModel& tab)
{
    Scene scene = tab.scene();
    for (const OverlayInfo& overlay : toolsetOf(tab.kind()).overlays)
        scene.overlays.*overlay.flag = scene.overlays.*overlay.flag && !overlay.isAid;
    const Entry shown{tab.activity().shownBoard(), tab.document().entry().caption};
    return {{shown},
            scene.overlays,
            scene.notes ? std::make_shared<const Annotations>(*scene.notes) : nullptr,
            shown};
}

std::optional<ExportOptions> askOptions(TabPage& page, const QString& title, bool isFile)
{
    const Document& document = page.document();
    const Toolset& toolset = toolsetOf(kindOf(document.board()));
    ExportOptions options = shownPicture(page.tab());
    const Overlays shown = options.overlays;

    FormDialog dialog(title, &page);
    auto* type = new QComboBox(&dialog);
    type->addItems({"PNG", "SVG", "PDF"});
    if (isFile)
        dialog.addField(Commands::tr("&Type:"), type);
    type->setVisible(isFile);
    const auto addOption = [&dialog](const QString& text, bool isChecked, bool applies) {
        auto* option = dialog.addField({}, new QCheckBox(text));
        option->setChecked(isChecked && applies);
        option->setVisible(applies);
        return option;
    };
    const QCheckBox* answer =
        addOption(toolset.answerOverlay, shown.answer, shown.answer || !page.tab().hidesAnswer());
    const QCheckBox* codes = addOption(Commands::tr("C&odes"), shown.codes, toolset.hasCodes);
    std::vector<std::pair<const OverlayInfo*, const QCheckBox*>> extras;
    for (const OverlayInfo& overlay : toolset.overlays) {
        if (shown.*overlay.flag)
            extras.emplace_back(&overlay, addOption(overlay.text, true, true));
    }
    QCheckBox* all = addOption(Commands::tr("All %Ln &board(s), a page each", nullptr, document.count()),
                               true, document.count() > 1 && !options.notes);
    const auto followType = [=] { all->setEnabled(!isFile || type->currentText() == "PDF"); };
    followType();
    QObject::connect(type, &QComboBox::currentTextChanged, all, followType);

    if (!dialog.ask())
        return std::nullopt;
    options.overlays = {answer->isChecked(), codes->isChecked()};
    for (const auto& [overlay, option] : extras)
        options.overlays.*overlay->flag = option->isChecked();
    if (all->isEnabled() && all->isChecked())
        options.entries = document.entries();
    options.extension = type->currentText().toLower();
    return options;
}

} // namespace

void exportPicture(TabPage& page)
{
    const std::optional<ExportOptions> options = askOptions(page, Commands::tr("Export Picture"), true);
    if (!options)
        return;
    const std::optional<QString> chosen = askPathToWrite(
        &page, Commands::tr("Export Picture"),
        QDir(recentFolder())
            .filePath(QFileInfo(page.document().name()).completeBaseName() + '.' + options->extension));
    if (!chosen)
        return;

    page.withdrawReport();
    const QString& path = *chosen;
    const QString name = QFileInfo(path).fileName();
    const PictureType type =
        pictureTypeOf(extensionOf(path)).value_or(*pictureTypeOf(options->extension.toStdString()));
    const auto write = [path, type, options = *options](const Progress& progress) -> Status {
        const Entries entries =
            type == PictureType::Pdf ? spanOf(options.entries) : Entries(&options.shown, 1);
        const Result<std::string> bytes =
            renderFile(entries, type, options.overlays, progress, options.notes.get());
        return bytes ? writeFile(path, *bytes, progress) : failure(bytes);
    };
    page.run(Commands::tr("Drawing %1…").arg(name), write, [&page, name](const Status& written) {
        if (written)
            page.announce(Commands::tr("Exported %1.").arg(name));
        else
            page.report(Commands::tr("%1 was not exported.").arg(name), written.error());
    });
}

void printWithPreview(TabPage& page)
{
    const std::optional<ExportOptions> options = askOptions(page, Commands::tr("Print"), false);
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
            printed = paintPages(*target, chosen, options->overlays, {}, options->notes.get());
        });
        preview.exec();
    }
    if (!printed)
        page.report(Commands::tr("Nothing was printed."), printed.error());
}

void copyImage(TabPage& page)
{
    const auto draw = [options = shownPicture(page.tab())](const Progress& /*progress*/) {
        return renderImage(options.shown, options.overlays, options.notes.get());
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
