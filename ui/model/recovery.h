#pragma once

#include "ui/model/document.h"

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

    /// Until the document is destroyed.
    void watch(Document& document);
    /// The person has saved or given up every document.
    void clear();

    /// The copies of instances that are gone. No other instance gets them while this one lives.
    QStringList claimOrphans();
    /// Safe on a worker thread.
    static Result<Copy> load(const QString& path, const Progress& progress);
    /// Makes an orphan the copy of a watched document, so that there is no moment without one.
    void adopt(const QString& orphan, Document& document);

Q_SIGNALS:
    /// Once, until a copy succeeds again.
    void failed(gridwright::Document* document, const gridwright::Diagnostic& error);

private:
    struct Watched {
        QString path;
        /// Of the copy; 0 if there is none.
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
    /// One thread, so that a copy is never removed before it has been written.
    QThreadPool m_writer;
};

} // namespace gridwright
