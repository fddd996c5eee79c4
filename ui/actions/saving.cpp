#include "ui/actions/saving.h"

#include "ui/actions/questions.h"
#include "ui/actions/recent_files.h"
#include "ui/actions/save_dialog.h"
#include "ui/editor/job.h"
#include "ui/files/files.h"
#include "ui/files/formats.h"
#include "ui/files/native_format.h"
#include "ui/panels/text_panel.h"
#include "ui/support/messages.h"
#include "ui/workspace/document_page.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace gridwright {
namespace {

struct Saving {
    Q_DECLARE_TR_FUNCTIONS(Saving)
};

/// Half-typed text is unsaved work that no format can hold.
bool checkNoDraft(DocumentPage& page)
{
    Document& document = page.document();
    document.cancelGesture();
    const auto& entries = document.entries();
    const auto unfinished =
        std::ranges::find_if(entries, [](const Entry& entry) { return entry.draft.has_value(); });
    if (unfinished == entries.end())
        return true;
    document.setCurrentIndex(static_cast<int>(unfinished - entries.begin()));
    page.reportDraft(Saving::tr("Not saved, because the text is unfinished. %1 Mend the text or discard it.")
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

QString suggestedPath(const Document& document, const Format& format)
{
    const DocumentFile& origin = document.file();
    if (origin.format == &format && origin.leftovers.empty())
        return origin.path;
    const QFileInfo file(origin.path.isEmpty() ? QDir(recentFolder()).filePath(document.name())
                                               : origin.path);
    const QString stem = file.dir().filePath(file.completeBaseName());
    const QString suffix = '.' + toQString(format.extensions.front());
    return stem + suffix == origin.path ? Saving::tr("%1 copy").arg(stem) + suffix : stem + suffix;
}

std::optional<DocumentFile> chooseTarget(DocumentPage& page, const Format& suggested)
{
    const Document& document = page.document();
    const Entries entries = spanOf(document.entries());
    QList<const Format*> formats;
    QStringList filters;
    for (const Format* format : allFormats()) {
        if (format->canWrite(entries)) {
            formats << format;
            filters << filterOf(*format);
        }
    }

    QFileDialog dialog(&page, Saving::tr("Save As"));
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
    const Format* format = isFilters ? filtered() : named;
    const DocumentFile& origin = document.file();
    return format == origin.format ? DocumentFile{path, format, origin.layout, origin.style}
                                   : DocumentFile{path, format};
}

enum class Outcome { Saved, NotSaved, ChooseAgain };

Outcome saveTo(DocumentPage& page, DocumentFile target)
{
    Document& document = page.document();
    const QString name = QFileInfo(target.path).fileName();
    const QString label = Saving::tr("Saving %1…").arg(name);
    const auto fail = [&](const Diagnostic& error) {
        page.report(Saving::tr("%1 was not saved; the document and any old file are as they were.").arg(name),
                    error, {{Saving::tr("Save As…"), [&page] { saveAs(page); }}});
        return Outcome::NotSaved;
    };

    const QList<Entry> entries = document.entries();
    const Result<Encoded> encoded = resultOfJob(&page, label, [&](const Progress& progress) {
        return encodeBoards(spanOf(entries), target, progress);
    });
    if (!encoded)
        return fail(encoded.error());

    const bool isOwnFile = isSameFile(target.path, document.file().path);
    auto losses = isOwnFile ? lossesOverwriting(document.file(), target, *encoded) : encoded->losses;
    std::erase_if(losses, [&](const Message& loss) { return target.agreedLosses.contains(toQString(loss)); });
    if (!losses.empty()) {
        const auto answer = ask(
            &page,
            Saving::tr("Saving %1 as %2 would drop %3.")
                .arg(name, toQString(target.format->title), toPhrase(losses)),
            Saving::tr("Save As offers a new Gridwright document, which keeps all that the editor holds."),
            {Saving::tr("Save &As…"), Saving::tr("&Drop and Save")});
        if (answer != 1)
            return answer ? Outcome::ChooseAgain : Outcome::NotSaved;
        for (const Message& loss : losses)
            target.agreedLosses << toQString(loss);
    }

    const Status written = resultOfJob(&page, label, [&](const Progress& progress) {
        return writeFile(target.path, encoded->bytes, progress);
    });
    if (!written)
        return fail(written.error());
    page.banner().dismiss();
    if (!target.format->read) {
        page.banner().say(
            Notice::Tone::Information,
            Saving::tr(
                "Wrote %1. That format cannot be opened again, so the document itself is not saved by it.")
                .arg(name));
        return Outcome::NotSaved;
    }
    rememberFile(target.path);
    target.leftovers.clear();
    target.stamp = stampOf(target.path);
    document.markSaved(std::move(target));
    Q_EMIT page.announced(Saving::tr("Saved %1.").arg(name));
    return Outcome::Saved;
}

bool chooseAndSave(DocumentPage& page, const Format* suggested)
{
    while (const std::optional<DocumentFile> target = chooseTarget(page, *suggested)) {
        if (const Outcome outcome = saveTo(page, *target); outcome != Outcome::ChooseAgain)
            return outcome == Outcome::Saved;
        suggested = &nativeFormat();
    }
    return false;
}

bool fitsItsFile(const Document& document)
{
    return document.file().format && document.file().format->canWrite(spanOf(document.entries()));
}

} // namespace

bool save(DocumentPage& page)
{
    if (!checkNoDraft(page))
        return false;
    if (!fitsItsFile(page.document()))
        return saveAs(page);
    const Outcome outcome = saveTo(page, page.document().file());
    return outcome == Outcome::ChooseAgain ? chooseAndSave(page, &nativeFormat()) : outcome == Outcome::Saved;
}

bool saveAs(DocumentPage& page)
{
    const Document& document = page.document();
    const Format* simplest =
        std::ranges::any_of(document.entries(), hasExtras) ? &nativeFormat() : &stringsFormat();
    return checkNoDraft(page)
           && chooseAndSave(page, fitsItsFile(document) ? document.file().format : simplest);
}

bool mayClose(DocumentPage& page)
{
    if (!page.document().isModified())
        return true;
    const auto answer =
        ask(&page, Saving::tr("Save the changes to %1?").arg(page.document().name()),
            Saving::tr("They will be lost otherwise."), {Saving::tr("&Save"), Saving::tr("&Discard")});
    return answer && (*answer == 1 || save(page));
}

} // namespace gridwright
