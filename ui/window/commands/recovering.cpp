#include "ui/window/commands/recovering.h"

#include "ui/model/recovery.h"
#include "ui/widgets/tab_view.h"

#include <QCoreApplication>
#include <QDir>

namespace gridwright {
namespace {

struct Recovering {
    Q_DECLARE_TR_FUNCTIONS(Recovering)
};

void openCopy(TabView& tabs, Recovery& recovery, const QString& path, Recovery::Copy copy)
{
    TabModel& tab =
        tabs.workspace().add(std::make_unique<Document>(std::move(copy.entries), copy.name, copy.origin));
    tab.document().setCurrentIndex(copy.current);
    tab.document().markUnsaved();
    recovery.adopt(path, tab.document());
    TabPage& page = tabs.pageOf(tab);
    page.banner().say(Notice::Tone::Information,
                      Recovering::tr("This unsaved work was recovered after Gridwright ended unexpectedly."),
                      {{Recovering::tr("Keep"), [] {}}, page.choice(Recovering::tr("Discard"), [&tabs, &tab] {
                           tabs.workspace().remove(tab);
                       })});
}

} // namespace

void offerRecovered(TabView& tabs, Recovery& recovery, QStringList orphans)
{
    if (orphans.isEmpty())
        return;
    const QString path = orphans.takeFirst();
    const auto receive = [&tabs, &recovery, path, orphans](Result<Recovery::Copy> copy) {
        if (copy)
            openCopy(tabs, recovery, path, std::move(*copy));
        else
            tabs.page().report(Recovering::tr("The unsaved work in %1 could not be recovered.")
                                   .arg(QDir::toNativeSeparators(path)),
                               copy.error());
        offerRecovered(tabs, recovery, orphans);
    };
    tabs.workspace().commands().run(&tabs, Recovering::tr("Recovering unsaved work…"),
                                    std::bind_front(Recovery::load, path), receive);
}

} // namespace gridwright
