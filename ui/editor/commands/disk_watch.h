#pragma once

#include "ui/editor/model/file_watcher.h"

namespace gridwright {

class TabPage;

/// Reloads a page's document when its file changes, or shows a banner if the document has been edited.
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
