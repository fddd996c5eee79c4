#include "ui/editor/model/document.h"

#include "core/grid/limits.h"
#include "ui/editor/model/history.h"

#include <QFileInfo>

namespace gridwright {
namespace {

/// Every edit comes through here, so no tool has to know that solid cells keep their walls and take no marks.
void applyEdit(const Document::Edit& edit, Board& board)
{
    edit(board);
    if (auto* maze = std::get_if<Maze>(&board))
        maze->restoreSolidCells();
}

} // namespace

QList<Entry> listOf(std::vector<Entry> entries)
{
    return {std::make_move_iterator(entries.begin()), std::make_move_iterator(entries.end())};
}

Document::Document(QList<Entry> entries, QString name, DocumentFile origin)
    : m_entries(std::move(entries)),
      m_history(std::make_unique<History>(
          [this](Change& change) { apply(change); },
          [this](const Change& change) { return change.changesNothingIn(m_entries); })),
      m_name(std::move(name)),
      m_file(std::move(origin))
{
}

Document::~Document() = default;

void Document::setCurrentIndex(int index)
{
    if (index == m_current || index < 0 || index >= count())
        return;
    cancelGesture();
    m_current = index;
    announceBoard();
}

void Document::edit(const QString& name, const Edit& edit)
{
    cancelGesture();
    Board edited = board();
    applyEdit(edit, edited);
    replaceBoard(name, std::move(edited));
}

void Document::replaceBoard(const QString& name, Board replacement)
{
    Entry edited{std::move(replacement), entry().caption,  {},          entry().robot,
                 entry().slide,          entry().underlay, entry().page};
    const bool hadDraft = entry().draft.has_value();
    // An edit that changes nothing must not drop the unfinished text.
    if (hadDraft && edited.board == board())
        return;
    commit(name, Change::between(m_current, entry(), std::move(edited)));
    if (hadDraft && !entry().draft)
        Q_EMIT draftReplaced();
}

void Document::setEntry(const QString& name, Entry entry, int mergeId)
{
    cancelGesture();
    commit(name, Change::splice(m_current, 1, {std::move(entry)}), mergeId);
}

void Document::setDraft(const QString& name, std::optional<std::string> draft)
{
    cancelGesture();
    Entry changed = entry();
    changed.draft = std::move(draft);
    setEntry(name, std::move(changed));
}

Entries Document::taskFields() const
{
    return taskFieldsAround(spanOf(m_entries), static_cast<std::size_t>(m_current));
}

void Document::setTask(const QString& name, RobotTask task, int mergeId)
{
    cancelGesture();
    commit(name, Change::ofTask(m_current, taskIndex(), StoredTask(std::move(task))), mergeId);
}

void Document::setDesign(const QString& name, BookDesign design)
{
    cancelGesture();
    commit(name, Change::ofDesign(m_current, std::make_shared<const BookDesign>(std::move(design))));
}

void Document::replaceAll(const QString& name, QList<Entry> entries)
{
    cancelGesture();
    commit(name, Change::splice(0, count(), std::move(entries)));
}

bool Document::splice(const QString& name, int index, int count, QList<Entry> entries)
{
    // A document has one design or none, wherever its boards come from.
    for (Entry& entry : entries)
        entry.page.design = design();
    cancelGesture();
    if (std::cmp_greater(m_entries.size() - count + entries.size(), limits::boards)) {
        Q_EMIT editRefused(tooManyBoards().error());
        return false;
    }
    commit(name, Change::splice(index, count, std::move(entries)));
    return true;
}

void Document::move(const QString& name, int from, int to)
{
    cancelGesture();
    const int first = std::min(from, to);
    QList<Entry> stretch = m_entries.mid(first, std::abs(to - from) + 1);
    stretch.move(from - first, to - first);
    if (std::all_of(m_entries.cbegin() + first + 1, m_entries.cbegin() + first + stretch.size(),
                    [](const Entry& each) { return each.robot->continuesPrevious; })) {
        for (int place = first; Entry & each : stretch)
            each.robot = m_entries.at(place++).robot;
    }
    const auto length = static_cast<int>(stretch.size());
    splice(name, first, length, std::move(stretch));
    setCurrentIndex(to);
}

void Document::remove(const QString& name, int index)
{
    QList<Entry> heir = m_entries.mid(index + 1, 1);
    if (heir.isEmpty() || !heir.front().robot->continuesPrevious)
        heir.clear();
    else
        heir.front().robot = m_entries.at(index).robot;
    splice(name, index, 1 + static_cast<int>(heir.size()), heir);
}

void Document::commit(const QString& name, Change change, int mergeId)
{
    if (change.changesNothingIn(m_entries))
        return;
    m_history->push(name, std::move(change), mergeId);
    Q_EMIT stateChanged();
}

void Document::apply(Change& change)
{
    const int index = change.index();
    const int removed = change.removes();
    const int inserted = change.inserts();
    Q_EMIT aboutToSplice(index, removed, inserted);
    change.apply(m_entries);
    m_current = std::min(index, count() - 1);
    ++m_revision;
    Q_EMIT spliced(index, removed, inserted);
    Q_EMIT boardChanged();
}

void Document::announceBoard()
{
    ++m_revision;
    Q_EMIT boardChanged();
}

void Document::beginGesture()
{
    cancelGesture();
    m_beforeGesture = board();
}

void Document::amendGesture(const Edit& edit)
{
    if (!isInGesture())
        return;
    applyEdit(edit, m_entries[m_current].board);
    announceBoard();
}

void Document::endGesture(const std::function<QString(Board&)>& lastEdit)
{
    if (!isInGesture())
        return;
    QString name;
    applyEdit([&](Board& board) { name = lastEdit(board); }, m_entries[m_current].board);
    if (!isInGesture())
        return;
    Board result = std::exchange(m_entries[m_current].board, *std::exchange(m_beforeGesture, std::nullopt));
    const quint64 revision = m_revision;
    replaceBoard(name, std::move(result));
    if (m_revision == revision)
        announceBoard();
}

void Document::cancelGesture()
{
    if (!isInGesture())
        return;
    m_entries[m_current].board = *std::exchange(m_beforeGesture, std::nullopt);
    announceBoard();
}

bool Document::canUndo() const
{
    return m_history->canUndo();
}

bool Document::canRedo() const
{
    return m_history->stack().canRedo();
}

QString Document::undoText() const
{
    return canUndo() ? m_history->stack().undoText() : QString();
}

QString Document::redoText() const
{
    return m_history->stack().redoText();
}

void Document::undo()
{
    if (isInGesture())
        cancelGesture();
    else
        m_history->undo();
    Q_EMIT stateChanged();
}

void Document::redo()
{
    cancelGesture();
    m_history->stack().redo();
    Q_EMIT stateChanged();
}

QString Document::name() const
{
    return m_file.path.isEmpty() ? m_name : QFileInfo(m_file.path).fileName();
}

void Document::rename(const QString& name)
{
    if (std::exchange(m_name, name) != name)
        Q_EMIT stateChanged();
}

bool Document::isModified() const
{
    return !m_history->stack().isClean();
}

void Document::markSaved(DocumentFile origin)
{
    m_file = std::move(origin);
    m_history->stack().setClean();
    Q_EMIT stateChanged();
}

void Document::markUnsaved()
{
    m_history->stack().resetClean();
    Q_EMIT stateChanged();
}

} // namespace gridwright
