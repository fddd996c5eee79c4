#pragma once

#include "core/board.h"
#include "core/files/document_file.h"
#include "ui/editor/model/undoable.h"

#include <QList>
#include <QObject>

#include <memory>

namespace gridwright {

class Change;
class History;

inline Entries spanOf(const QList<Entry>& entries)
{
    return {entries.constData(), static_cast<std::size_t>(entries.size())};
}

QList<Entry> listOf(std::vector<Entry> entries);

/// A list of boards, one of them current, with its undo history and its file. Every edit comes through here.
class Document : public QObject, public Undoable {
    Q_OBJECT

public:
    using Edit = std::function<void(Board&)>;

    /// The document is called `name` until it has a file.
    Document(QList<Entry> entries, QString name, DocumentFile origin = {});
    ~Document() override;

    /// The list is never empty. A copy is a cheap snapshot that a worker may keep.
    const QList<Entry>& entries() const { return m_entries; }
    int count() const { return static_cast<int>(m_entries.size()); }
    int currentIndex() const { return m_current; }
    void setCurrentIndex(int index);
    const Entry& entry() const { return m_entries[m_current]; }
    const Board& board() const { return entry().board; }
    /// Grows whenever `boardChanged` is emitted.
    quint64 revision() const { return m_revision; }

    /// Changes the current board as one undo step, and drops any unfinished text.
    void edit(const QString& name, const Edit& edit);
    /// Steps in a row with the same `mergeId`, from `newMergeId`, are undone together.
    void setEntry(const QString& name, Entry entry, int mergeId = 0);
    /// Gives the current board an unfinished text, or takes it away.
    void setDraft(const QString& name, std::optional<std::string> draft);
    int newMergeId() { return ++m_lastMergeId; }
    /// A robot's task may have several fields, which share the programs of the first.
    Entries taskFields() const;
    int taskIndex() const { return static_cast<int>(taskFields().data() - m_entries.constData()); }
    const RobotTask& task() const { return *taskFields().front().robot; }
    void setTask(const QString& name, RobotTask task, int mergeId = 0);
    /// It is null unless the document is a book.
    const std::shared_ptr<const BookDesign>& design() const { return entry().page.design; }
    void setDesign(const QString& name, BookDesign design);

    /// Takes other boards with their design, if they have one.
    void replaceAll(const QString& name, QList<Entry> entries);
    /// Puts `entries` in the place of `count` boards from `index` on; the first of them becomes current.
    /// Returns false if that was refused.
    bool splice(const QString& name, int index, int count, QList<Entry> entries);

    /// These two leave a robot's task with the first of its fields.
    void move(const QString& name, int from, int to);
    void remove(const QString& name, int index);

    /// A gesture shows at once, and becomes one undo step when it ends. Any other edit cancels it.
    void beginGesture();
    void amendGesture(const Edit& edit);
    /// The last edit returns the name of the undo step. Views hear of the two as one change.
    void endGesture(const std::function<QString(Board&)>& lastEdit);
    void cancelGesture();
    bool isInGesture() const { return m_beforeGesture.has_value(); }

    bool canUndo() const override;
    bool canRedo() const override;
    QString undoText() const override;
    QString redoText() const override;
    void undo() override;
    void redo() override;

    QString name() const;
    void rename(const QString& name);
    const DocumentFile& file() const { return m_file; }
    bool isModified() const;
    /// Whether it has no file, and nothing has been done to it.
    bool isUntouched() const { return m_file.path.isEmpty() && !isModified() && !canRedo(); }
    /// Records that the file now holds these boards.
    void markSaved(DocumentFile origin);
    void markUnsaved();

Q_SIGNALS:
    /// The current board, its caption or its draft changed, or another board became current.
    void boardChanged();
    /// These two are emitted around a change that replaces `removed` boards at `index` by `inserted`.
    void aboutToSplice(int index, int removed, int inserted);
    void spliced(int index, int removed, int inserted);
    /// The name, the file, the history or being modified changed.
    void stateChanged();
    void draftReplaced();
    /// The edit would have given the document too many boards.
    void editRefused(const gridwright::Diagnostic& why);

private:
    void replaceBoard(const QString& name, Board replacement);
    void commit(const QString& name, Change change, int mergeId = 0);
    void apply(Change& change);
    void announceBoard();

    QList<Entry> m_entries;
    int m_current = 0;
    quint64 m_revision = 1;
    int m_lastMergeId = 0;
    std::optional<Board> m_beforeGesture;
    std::unique_ptr<History> m_history;
    QString m_name;
    DocumentFile m_file;
};

} // namespace gridwright
