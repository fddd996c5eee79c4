#include "core/files/files.h"
#include "core/files/formats.h"
#include "core/files/native_format.h"
#include "ui/editor/commands/commands.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/model/recent_files.h"
#include "ui/editor/panels/text_panel.h"
#include "ui/paint/pictures.h"

#include <QFileDialog>

namespace gridwright {
namespace {

/// Saving is refused while there is unfinished text, because no format can hold it.
bool checkNoDraft(TabPage& page)
{
    Document& document = page.document();
    document.cancelGesture();
    const auto& entries = document.entries();
    const auto unfinished =
        std::ranges::find_if(entries, [](const Entry& entry) { return entry.draft.has_value(); });
    if (unfinished == entries.end())
        return true;
    document.setCurrentIndex(static_cast<int>(unfinished - entries.begin()));
    page.reportDraft(
        Commands::tr("Not saved, because the text is unfinished. %1 Mend the text or discard it.")
            .arg(page.textPanel().problem()));

    return false;
}

QString filterOf(const Format& format)
{
    QStringList patterns;
    for (const std::string_view extension : format.extensions)
        patterns << "*." + toQString(extension);
    return QString("%1 (%2)").arg(toQString(format.title), patterns.join(' '));
}

/// A file's boards are not replaced by those of another kind unless the user names that file.
bool fitsItsFile(const Document& document)
{
    const DocumentFile& file = document.file();
    const auto isOfItsKind = [&file](const Entry& entry) {
        return !file.kind || kindOf(entry.board) == file.kind;
    };
    return file.format && file.format->canWrite(spanOf(document.entries()))
           && std::ranges::any_of(document.entries(), isOfItsKind);
}

QString suggestedPath(const Document& document, const Format& format)
{
    const DocumentFile& origin = document.file();
    if (!origin.path.isEmpty() && origin.format == &format && origin.leftovers.empty()
        && fitsItsFile(document))
        return origin.path;
    const QFileInfo file(origin.path.isEmpty() ? QDir(recentFolder()).filePath(document.name())
                                               : origin.path);
    const QString stem = file.dir().filePath(file.completeBaseName());
    const bool keepsSuffix =
        origin.format == &format && std::ranges::count(format.extensions, extensionOf(origin.path)) > 0;
    const QString suffix = '.' + (keepsSuffix ? file.suffix() : toQString(format.extensions.front()));
    return stem + suffix == origin.path ? Commands::tr("%1 copy").arg(stem) + suffix : stem + suffix;
}

/// Returns 0 for another name, and 1 to keep this one.
std::optional<int> askAboutExtension(TabPage& page, const QString& path, const Format& format)
{
    const QString detail = pictureTypeOf(extensionOf(path))
                               ? Commands::tr("File › Export Picture makes pictures.")
                               : Commands::tr("Under this name the file would still be written as: %1.")
                                     .arg(toQString(format.title));
    return ask(&page, Commands::tr("Gridwright cannot save a document as .%1.").arg(QFileInfo(path).suffix()),
               detail,
               {Commands::tr("&Another Name…"), Commands::tr("&Save as %1").arg(toQString(format.title))});
}

std::optional<DocumentFile> chooseTarget(TabPage& page, const Format& suggested)
{
    const Document& document = page.document();
    const Entries entries = spanOf(document.entries());
    QList<const Format*> formats;
    QStringList filters;
    for (const Format* format : allFormats()) {
        if (format->canWrite(entries) && page.tab().mayWriteAs(*format)) {
            formats << format;
            filters << filterOf(*format);
        }
    }

    QFileDialog dialog(&page, Commands::tr("Save As"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.selectNameFilter(filterOf(suggested));
    const auto filtered = [&] {
        return formats.value(filters.indexOf(dialog.selectedNameFilter()), &suggested);
    };
    const auto followFilter = [&] { dialog.setDefaultSuffix(toQString(filtered()->extensions.front())); };
    followFilter();
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, followFilter);
    dialog.selectFile(suggestedPath(document, suggested));
    const std::optional<QString> chosen = askPathToWrite(dialog);
    if (!chosen)
        return std::nullopt;

    // A typed extension outranks the filter, unless the filter's format goes by it too.
    const QString& path = *chosen;
    const Format* named = formatForPath(path, entries);
    const bool isFilters = !named || std::ranges::count(filtered()->extensions, extensionOf(path)) > 0;
    const DocumentFile& origin = document.file();
    const bool isForeign =
        (!named || !named->write) && !extensionOf(path).empty() && !isSameFile(path, origin.path);
    const std::optional<int> answer = isForeign ? askAboutExtension(page, path, *filtered()) : 1;
    if (answer != 1)
        return answer ? chooseTarget(page, *filtered()) : std::nullopt;
    const Format* format = isFilters || !named->write ? filtered() : named;
    if (format == origin.format && extensionOf(path) == extensionOf(origin.path))
        return DocumentFile{path, format, origin.layout, origin.style};
    return newFile(path, *format);
}

void chooseAndSave(TabPage& page, const Format& suggested, const WhenSafe& then);

void reportNotSaved(TabPage& page, const DocumentFile& target, const Diagnostic& error)
{
    page.report(Commands::tr("%1 was not saved; the document and any old file are as they were.")
                    .arg(QFileInfo(target.path).fileName()),
                error, {page.choice(Commands::tr("Save As…"), [&page] { saveAs(page); })});
}

/// `entries` are the boards that were written, which the user may have edited since.
void finishSaving(TabPage& page, DocumentFile target, const QList<Entry>& entries,
                  const std::vector<Message>& cautions, const WhenSafe& then)
{
    const QString name = QFileInfo(target.path).fileName();
    page.banner().dismiss();
    if (!cautions.empty())
        page.banner().say(Notice::Tone::Trouble, toQString(cautions.front()) + '.');
    if (!target.format->read) {
        page.banner().say(
            Notice::Tone::Information,
            Commands::tr(
                "Wrote %1. That format cannot be opened again, so the document itself is not saved by it.")
                .arg(name));
        return;
    }
    rememberFile(target.path);
    target.leftovers.clear();
    target.kind = kindOf(entries.front().board);
    page.document().markSaved(std::move(target));
    page.announce(Commands::tr("Saved %1.").arg(name));
    if (page.document().entries() != entries)
        page.document().markUnsaved();
    else if (then)
        then();
}

/// Returns false if nothing is to be written to this target. The user may have chosen another.
bool confirmLosses(TabPage& page, DocumentFile& target, const Encoded& encoded, const WhenSafe& then)
{
    const DocumentFile& own = page.document().file();
    auto losses =
        isSameFile(target.path, own.path) ? lossesOverwriting(own, target, encoded) : encoded.losses;
    std::erase_if(losses,
                  [&](const Message& loss) { return std::ranges::count(target.agreedLosses, loss) > 0; });
    if (losses.empty())
        return true;
    const auto answer =
        ask(&page,
            Commands::tr("Saving %1 as %2 would drop %3.")
                .arg(QFileInfo(target.path).fileName(), toQString(target.format->title), toPhrase(losses)),
            Commands::tr("Save As offers a new Gridwright document, which keeps all that the editor holds."),
            {Commands::tr("Save &As…"), Commands::tr("&Drop and Save")});
    // Only what the format cannot hold is agreed for good. Another program's changes are new each time.
    target.agreedLosses.insert(target.agreedLosses.end(), encoded.losses.begin(), encoded.losses.end());
    if (answer == 0)
        chooseAndSave(page, nativeFormat(), then);
    return answer == 1;
}

void saveTo(TabPage& page, const DocumentFile& target, const WhenSafe& then)
{
    const QString label = Commands::tr("Saving %1…").arg(QFileInfo(target.path).fileName());
    const QList<Entry> entries = page.document().entries();
    const auto encode = [entries, target](const Progress& progress) {
        return encodeBoards(spanOf(entries), target, progress);
    };
    page.run(label, encode, [=, &page](Result<Encoded> encoded) {
        DocumentFile file = target;
        if (!encoded)
            reportNotSaved(page, target, encoded.error());
        if (!encoded || !confirmLosses(page, file, *encoded, then))
            return;
        auto write = [file,
                      bytes = std::move(encoded->bytes)](const Progress& progress) -> Result<DocumentFile> {
            const Status written = writeDocument(file, bytes, progress);
            DocumentFile stamped = file;
            stamped.stamp = stampOf(file.path);
            return written ? Result<DocumentFile>(stamped) : failure(written);
        };
        page.run(label, std::move(write),
                 [=, &page, cautions = encoded->cautions](const Result<DocumentFile>& saved) {
                     saved ? finishSaving(page, *saved, entries, cautions, then)
                           : reportNotSaved(page, target, saved.error());
                 });
    });
}

void chooseAndSave(TabPage& page, const Format& suggested, const WhenSafe& then)
{
    const std::optional<DocumentFile> target = chooseTarget(page, suggested);
    if (target && page.tab().mayWriteAs(*target->format))
        saveTo(page, *target, then);
    else if (target)
        reportNotSaved(page, *target, {Message::tr("this format holds the answer, which is hidden now")});
}

} // namespace

void save(TabPage& page, const WhenSafe& then)
{
    if (page.document().file().path.isEmpty() || !fitsItsFile(page.document()))
        saveAs(page, then);
    else if (checkNoDraft(page))
        saveTo(page, page.document().file(), then);
}

void saveAs(TabPage& page, const WhenSafe& then)
{
    const Document& document = page.document();
    const Format& simplest =
        std::ranges::any_of(document.entries(), hasExtras) ? nativeFormat() : stringsFormat();
    if (checkNoDraft(page))
        chooseAndSave(page, fitsItsFile(document) ? *document.file().format : simplest, then);
}

bool hasUnsavedWork(const TabPage& page)
{
    // The file may have been emptied a moment ago, or during a practice, when it is not reloaded.
    const DocumentFile& file = page.document().file();
    return page.document().isModified() || (!file.path.isEmpty() && stampOf(file.path) != file.stamp);
}

void confirmClosing(TabView& tabs, QList<TabPage*> pages, const WhenSafe& then)
{
    while (!pages.isEmpty()) {
        TabPage& page = *pages.takeFirst();
        if (!hasUnsavedWork(page))
            continue;
        tabs.workspace().setCurrent(page.tab());
        tabs.workspace().setAtStart(false);
        const auto answer = ask(&page, Commands::tr("Save the changes to %1?").arg(page.document().name()),
                                Commands::tr("They will be lost otherwise."),
                                {Commands::tr("&Save"), Commands::tr("&Discard")});
        if (answer == 0)
            save(page, [&tabs, pages, then] { confirmClosing(tabs, pages, then); });
        if (answer != 1)
            return;
    }
    then();
}

} // namespace gridwright
