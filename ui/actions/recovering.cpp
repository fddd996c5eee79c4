#include "ui/actions/recovering.h"

#include "ui/editor/job.h"
#include "ui/workspace/workspace.h"

#include <QCoreApplication>
#include <QDir>

namespace gridwright {
namespace {

struct Recovering {
    Q_DECLARE_TR_FUNCTIONS(Recovering)
};

} // namespace

void keepCopies(Workspace& workspace, Recovery& recovery)
{
    QObject::connect(&workspace, &Workspace::pageAdded, &recovery, [&recovery](DocumentPage& page) {
        recovery.watch(page.document());
        QObject::connect(
            &recovery, &Recovery::failed, &page, [&page](const Document* document, const Diagnostic& error) {
                if (document == &page.document())
                    page.report(Recovering::tr("No recovery copy could be kept, so save your work soon."),
                                error);
            });
    });
}

void offerRecovered(Workspace& workspace, Recovery& recovery)
{
    for (const QString& path : recovery.claimOrphans()) {
        Result<Recovery::Copy> copy =
            resultOfJob(&workspace, Recovering::tr("Recovering unsaved work…"),
                        [&path](const Progress& progress) { return Recovery::load(path, progress); });
        if (!copy) {
            workspace.page().report(Recovering::tr("The unsaved work in %1 could not be recovered.")
                                        .arg(QDir::toNativeSeparators(path)),
                                    copy.error());
            continue;
        }
        DocumentPage& page =
            workspace.add(std::make_unique<Document>(std::move(copy->entries), copy->name, copy->origin));
        page.document().setCurrentIndex(copy->current);
        page.document().markUnsaved();
        recovery.adopt(path, page.document());
        page.banner().say(
            Notice::Tone::Information,
            Recovering::tr("This unsaved work was recovered after Gridwright ended unexpectedly."),
            {{Recovering::tr("Keep"), [] {}},
             {Recovering::tr("Discard"), [&workspace, &page] { workspace.remove(page); }}});
    }
}

} // namespace gridwright
