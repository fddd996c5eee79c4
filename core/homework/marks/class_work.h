#pragma once

#include "core/homework/hand_in/submissions.h"
#include "core/homework/marks/markbook.h"

namespace gridwright {

/// What a class has handed in for an assignment, in rows, with what testing and the teacher have said of
/// each.
class ClassWork {
public:
    ClassWork() = default;
    /// Makes the markbook's assignment, and reads its class list and its hand-ins. Nothing is tested yet.
    static Result<ClassWork> read(Markbook book, Sandbox sandbox, const Progress& progress = {});

    Markbook book;
    QMap<int, Report> reports;

    const Homework& tasks() const { return m_tasks; }
    /// It gives the first task for a row that has none.
    const SharedAssignment& assignmentOf(int row) const { return m_tasks[m_rows[row].task.value_or(0)]; }
    QString title() const;
    const ClassList& list() const { return m_list; }
    const QList<Submission>& rows() const { return m_rows; }
    int rowCount() const { return static_cast<int>(m_rows.size()); }
    bool needsSandbox() const;

    /// Takes in what has been written to the class list's file since it was read.
    Status refreshList();
    /// Makes the rows anew, after the owners of files have changed. A program that stays as it was keeps its
    /// report.
    void sortIntoRows();
    /// Reads a row's files again.
    void reloadRow(int row);

    QString noteKeyOf(int row) const;
    /// What the teacher has said about this version of the work for this task.
    Note noteOn(int row) const;
    /// What they have said about another version or for another task, unless there is a note on this one.
    std::optional<Note> outdatedNoteOn(int row) const;
    const QByteArray& likenessOf(int row) const { return m_facts[row].likeness; }

    /// The program as it is tested, with the teacher's mending.
    Program programOf(int row) const;
    RunSettings settingsOf(int row) const;
    /// It is the same only where testing would give the same report.
    QString fingerprintOf(int row) const;
    /// Keeps the reports in the markbook, and no earlier ones.
    void rememberReports();

private:
    struct Facts {
        QString key;
        QString digest;
        QByteArray likeness;
    };

    Facts factsOf(const Submission& row) const;

    Homework m_tasks;
    ClassList m_list;
    QList<HandedSource> m_files;
    QList<Submission> m_rows;
    QList<Facts> m_facts;
};

} // namespace gridwright
