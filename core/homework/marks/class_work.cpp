#include "core/homework/marks/class_work.h"

#include "core/homework/hand_in/likeness.h"
#include "core/homework/hand_in/owners.h"
#include "core/homework/marks/kept_reports.h"
#include "core/support/messages.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDataStream>
#include <QFileInfo>

namespace gridwright {

namespace {

QString digestOf(const auto&... parts)
{
    constexpr int digits = 24;
    QByteArray all;
    QDataStream stream(&all, QIODevice::WriteOnly);
    // A stored digest must not change with Qt.
    stream.setVersion(QDataStream::Qt_6_0);
    (stream << ... << parts);
    return QCryptographicHash::hash(all, QCryptographicHash::Sha256).toHex().left(digits);
}

} // namespace

Result<ClassWork> ClassWork::read(Markbook book, Sandbox sandbox, const Progress& progress)
{
    const Result<Homework> tasks = makeHomework(book.task, sandbox, progress);
    if (!tasks)
        return failure(tasks);
    const Result<QList<HandedSource>> files = readSources(book.handIns, *tasks, progress);
    if (!files)
        return failure(files);

    ClassWork work;
    work.book = std::move(book);
    work.m_tasks = *tasks;
    work.m_files = *files;
    // Where no file speaks of a task, the class has been set only the document's first.
    if (std::ranges::none_of(*files, [](const HandedSource& file) { return file.task.has_value(); }))
        work.m_tasks.resize(1);
    if (const Status listed = work.refreshList(); !listed)
        return failure(listed);
    return work;
}

Status ClassWork::refreshList()
{
    // A list that has gone is no loss, since the markbook has a copy.
    if (QFileInfo::exists(book.listPath)) {
        if (const Status taken = book.takeList(book.listPath); !taken)
            return failure(Message::tr("%1: %2")
                               .arg(toMessage(QFileInfo(book.listPath).fileName()))
                               .arg(taken.error().message));
    }
    const Result<ClassList> list = ClassList::read(toQString(book.list.utf8));
    if (!list)
        return failure(list);
    m_list = *list;
    sortIntoRows();
    return {};
}

QString ClassWork::title() const
{
    return m_tasks.size() == 1 ? m_tasks.front()->title() : toQString(Message::tr("Tasks for the robot"));
}

bool ClassWork::needsSandbox() const
{
    return std::ranges::any_of(m_rows, [this](const Submission& row) {
        return row.state == Submission::State::Program && m_tasks.front()->needsSandbox(row.program);
    });
}

ClassWork::Facts ClassWork::factsOf(const Submission& row) const
{
    if (row.state == Submission::State::Absent)
        return {'?' + row.pupil, digestOf(row.pupil), {}};
    return {book.keyOf(row.program.path), digestOf(row.program.files.values()),
            gridwright::likenessOf(row.program)};
}

void ClassWork::sortIntoRows()
{
    QHash<QString, QString> owners = knownOwners(m_files, m_list);
    QList<HandedSource> files = m_files;
    for (HandedSource& file : files) {
        if (const auto given = book.decisions.owners.constFind(book.keyOf(file.path));
            given != book.decisions.owners.cend()) {
            owners.insert(file.path, given->pupil);
            file.task = given->task ? given->task : file.task;
        }
    }
    QHash<QString, Report> earlier;
    for (const auto& [row, report] : reports.asKeyValueRange())
        earlier.insert(fingerprintOf(row), report);
    m_rows = submissionsOf(files, owners, m_list, static_cast<int>(m_tasks.size()));
    reports.clear();
    m_facts.clear();

    QMap<QString, Note>& notes = book.decisions.notes;
    for (int row = 0; row < rowCount(); ++row) {
        m_facts << factsOf(m_rows[row]);
        // The first marks files did not say which task and version a note was for, so it is taken to be
        // these.
        if (const QString old = m_facts[row].key + '@' + book.task.kindName;
            notes.contains(old) && !notes.contains(noteKeyOf(row))) {
            Note note = notes.take(old);
            note.work = m_facts[row].digest;
            notes.insert(noteKeyOf(row), note);
        }
        if (m_rows[row].state != Submission::State::Program)
            reports.insert(row, notGraded(m_rows[row].why));
        else if (const auto kept = earlier.constFind(fingerprintOf(row)); kept != earlier.cend())
            reports.insert(row, *kept);
    }
}

void ClassWork::reloadRow(int row)
{
    reload(m_rows[row].program);
    m_facts[row] = factsOf(m_rows[row]);
    reports.remove(row);
}

QString ClassWork::noteKeyOf(int row) const
{
    return m_facts[row].key + '@' + assignmentOf(row)->digest().toHex().left(16);
}

Note ClassWork::noteOn(int row) const
{
    const Note note = book.decisions.notes.value(noteKeyOf(row));
    return note.work == m_facts[row].digest ? note : Note{.work = m_facts[row].digest};
}

std::optional<Note> ClassWork::outdatedNoteOn(int row) const
{
    const QMap<QString, Note>& notes = book.decisions.notes;
    if (notes.value(noteKeyOf(row)).work == m_facts[row].digest)
        return std::nullopt;
    const QString start = m_facts[row].key + '@';
    for (auto other = notes.lowerBound(start); other != notes.end() && other.key().startsWith(start);
         ++other) {
        if (!other->mark.isEmpty() || !other->comment.isEmpty())
            return *other;
    }
    return std::nullopt;
}

Program ClassWork::programOf(int row) const
{
    Program program = m_rows[row].program;
    if (const QString mended = noteOn(row).mended; !mended.isEmpty())
        program.files.insert(program.main, mended.toUtf8());
    return program;
}

RunSettings ClassWork::settingsOf(int row) const
{
    RunSettings settings = book.settings;
    settings.meanings = noteOn(row).meanings;
    return settings;
}

// The language counts, because a saved report holds finished sentences.
QString ClassWork::fingerprintOf(int row) const
{
    const RunSettings settings = settingsOf(row);
    const Program program = programOf(row);
    return digestOf(QCoreApplication::applicationVersion(), languageInUse(), assignmentOf(row)->digest(),
                    settings.function + ' ' + settings.input, settings.meanings, program.fileName(),
                    program.files);
}

void ClassWork::rememberReports()
{
    book.reports.clear();
    for (const auto& [row, report] : reports.asKeyValueRange()) {
        if (isWorthKeeping(report))
            book.reports.insert(fingerprintOf(row), report);
    }
}

} // namespace gridwright
