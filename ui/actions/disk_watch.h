#pragma once

#include <QTimer>

namespace gridwright {

class DocumentPage;

/// Notices when a page's file changes on the disk: a clean document is reloaded, and an edited one gets a
/// banner. It looks twice a second, which unlike a watcher survives replaced files and works on network
/// drives.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    /// The page becomes its parent.
    explicit DiskWatch(DocumentPage& page);

private:
    void look();

    DocumentPage& m_page;
    QTimer m_timer;
    QString m_lastSeen;
    /// The state that has been reported already.
    std::optional<QString> m_reported;
};

} // namespace gridwright
