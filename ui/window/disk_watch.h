#pragma once

#include "ui/files/file_watcher.h"

namespace gridwright {

class TabPage;

/// Reacts when a page's file changes on the disk: a clean document is reloaded, and an edited one gets a
/// banner.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    /// The page becomes its parent.
    explicit DiskWatch(TabPage& page);

private:
    void checkWhenPossible();
    void check();

    TabPage& m_page;
    FileWatcher m_file;
    bool m_isCheckDue = true;
};

} // namespace gridwright
