#include "ui/editor/commands/commands.h"
#include "ui/editor/model/recovery.h"

#include <QDir>

namespace gridwright {
namespace {

void openCopy(TabView& tabs, Recovery& recovery, const QString& path, Recovery::Copy copy)
{
    TabModel& tab =
        tabs.workspace().add(std::make_unique<Document>(std::move(copy.entries), copy.name, copy.origin));
    tab.document().setCurrentIndex(copy.current);
    tab.document().markUnsaved();
    recovery.adopt(path, tab.document());
    TabPage& page = tabs.pageOf(tab);
    page.banner().say(Notice::Tone::Information,
                      Commands::tr("This unsaved work was recovered after Gridwright ended unexpectedly."),
                      {{Commands::tr("Keep"), [] {}}, page.choice(Commands::tr("Discard"), [&tabs, &tab] {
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
            tabs.page().report(Commands::tr("The unsaved work in %1 could not be recovered.")
                                   .arg(QDir::toNativeSeparators(path)),
                               copy.error());
        offerRecovered(tabs, recovery, orphans);
    };
    tabs.workspace().commands().run(&tabs, Commands::tr("Recovering unsaved work…"),
                                    std::bind_front(Recovery::load, path), receive);
}

} // namespace gridwright
