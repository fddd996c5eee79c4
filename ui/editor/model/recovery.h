#pragma once

#include "ui/editor/model/document.h"

#include <QFuture>
#include <QThreadPool>
#include <QTimer>

#include <map>

class QLockFile;

namespace gridwright {

/// Keeps a copy of each unsaved document on the disk, and finds the copies that a dead program left.
/// Every instance has a folder of its own and holds a lock on it for as long as it lives.
class Recovery : public QObject {
    Q_OBJECT

public:
    struct Copy {
        QList<Entry> entries;
        QString name;
        DocumentFile origin;
        int current = 0;
    };

    explicit Recovery(QObject* parent = nullptr);
    ~Recovery() override;

    /// Keeps a copy of the document until it is destroyed.
    void watch(Document& document);
    /// Removes all copies, because the user has saved or discarded every document.
    void clear();

    /// Returns the copies that dead instances left. No other instance gets them while this one lives.
    QStringList claimOrphans();
    /// It is safe on a worker thread.
    static Result<Copy> load(const QString& path, const Progress& progress);
    /// Makes an orphan the copy of a watched document, so that there is no moment without one.
    void adopt(const QString& orphan, Document& document);

Q_SIGNALS:
    /// A copy could not be written. This is not repeated until a copy has succeeded again.
    void failed(gridwright::Document* document, const gridwright::Diagnostic& error);

private:
    struct Watched {
        QString path;
        /// The revision of the document that the copy holds, or 0 if there is no copy.
        quint64 revision = 0;
        std::optional<QFuture<Status>> writing{};
        bool hasFailed = false;
    };

    bool lockFolder();
    void renewLocks();
    void keepUp(Document& document, Watched& watched);
    void removeCopy(Watched& watched);

    QString m_root;
    QString m_folder;
    std::map<QString, std::unique_ptr<QLockFile>> m_locks;
    std::map<Document*, Watched> m_watched;
    int m_lastNumber = 0;
    QTimer m_timer;
    QTimer m_renewal;
    /// It has one thread, so that a copy is never removed before it has been written.
    QThreadPool m_writer;
};

} // namespace gridwright
