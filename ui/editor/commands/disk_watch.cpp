#include "ui/editor/commands/disk_watch.h"

#include "core/files/files.h"
#include "ui/editor/commands/commands.h"
#include "ui/editor/tab_page.h"

namespace gridwright {

DiskWatch::DiskWatch(TabPage& page) : QObject(&page), m_page(page)
{
    connect(&page.tab(), &TabModel::changed, this, &DiskWatch::checkWhenPossible, Qt::QueuedConnection);
    connect(&m_file, &FileWatcher::changed, this, [this] {
        m_isCheckDue = true;
        checkWhenPossible();
    });
    QMetaObject::invokeMethod(this, &DiskWatch::checkWhenPossible, Qt::QueuedConnection);
}

void DiskWatch::checkWhenPossible()
{
    m_file.watch(m_page.document().file().path);
    if (std::exchange(m_isCheckDue, false) && m_file.isWatching())
        m_page.tab().commands().post(this, [this] { check(); });
}

void DiskWatch::check()
{
    Document& document = m_page.document();
    // A reload would spoil a gesture or a practice, so it waits until the tab changes again.
    m_isCheckDue = document.isInGesture() || !m_page.tab().permissions().changesDocument;
    const QString stamp = stampOf(document.file().path);
    if (m_isCheckDue || stamp == document.file().stamp)
        return;
    if (stamp.isEmpty()) {
        document.markUnsaved();
        m_page.banner().say(Notice::Tone::Trouble,
                            tr("%1 is gone from the disk. Save to keep this document.").arg(document.name()));
    } else if (document.isModified()) {
        offerReload(m_page);
    } else {
        reload(m_page);
    }
}

} // namespace gridwright
