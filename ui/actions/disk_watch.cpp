#include "ui/actions/disk_watch.h"

#include "ui/actions/opening.h"
#include "ui/editor/job.h"
#include "ui/files/files.h"
#include "ui/workspace/document_page.h"

namespace gridwright {

DiskWatch::DiskWatch(DocumentPage& page) : QObject(&page), m_page(page)
{
    connect(&m_timer, &QTimer::timeout, this, &DiskWatch::look);
    m_timer.start(500);
}

void DiskWatch::look()
{
    Document& document = m_page.document();
    if (document.file().path.isEmpty() || document.isInGesture() || isBusy())
        return;
    const QString stamp = stampOf(document.file().path);
    if (stamp == document.file().stamp)
        m_reported.reset();
    // A file that is still being written, or replaced, is left until it holds still.
    if (std::exchange(m_lastSeen, stamp) != stamp || stamp == document.file().stamp
        || std::exchange(m_reported, stamp) == stamp)
        return;

    if (stamp.isEmpty()) {
        document.markUnsaved();
        m_page.banner().say(Notice::Tone::Trouble,
                            tr("%1 is gone from the disk. Save to keep this document.").arg(document.name()));
    } else if (!document.isModified()) {
        reload(m_page);
    } else {
        m_page.banner().say(
            Notice::Tone::Trouble,
            tr("Another program has changed %1, and you have unsaved changes.").arg(document.name()),
            {{tr("Reload"), [this] { reload(m_page); }}, {tr("Keep Mine"), [] {}}});
    }
}

} // namespace gridwright
