#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <optional>

namespace gridwright {

/// Tells when a file has been written, replaced, removed or created, after a short pause.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    FileWatcher();
    /// An empty path ends the watching.
    void watch(const QString& path);
    bool isWatching() const { return !m_path.isEmpty(); }

Q_SIGNALS:
    void changed();

private:
    bool checkStamp();

    QString m_path;
    QString m_stamp;
    std::optional<QFileSystemWatcher> m_watcher;
    QTimer m_pause;
};

} // namespace gridwright
