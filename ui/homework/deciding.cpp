#include "ui/homework/class_commands.h"
#include "ui/homework/row_dialogs.h"
#include "ui/homework/who_is_who.h"

namespace gridwright {

namespace {

/// Undo is to take a decision back, wherever the keyboard was.
Grading& gradingInFocus(Classroom& room)
{
    room.workspace().setHistoryInFocus(&room.grading());
    return room.grading();
}

QStringList ownWordsOf(const ClassWork& work, int row)
{
    if (work.outdatedNoteOn(row))
        return {};
    QStringList words = work.reports.value(row).ownWords;
    words.sort();
    return words.isEmpty() ? work.noteOn(row).meanings.keys() : words;
}

} // namespace

void changeMark(TabPage& page, Classroom& room)
{
    const int row = room.grading().currentRow();
    if (const std::optional<Note> note = askNote(&page, room.grading().work(), row))
        gradingInFocus(room).setNote(Grading::tr("Mark"), row, *note);
}

// A new note would take the place of an outdated one, so the teacher settles that first.
bool canBeMended(const Grading& grading)
{
    if (grading.currentRow() < 0 || grading.work().outdatedNoteOn(grading.currentRow()))
        return false;
    const Submission& row = grading.work().rows()[grading.currentRow()];
    return row.state == Submission::State::Program && isSourceName(row.program.main);
}

void mendProgram(TabPage& page, Classroom& room)
{
    const int row = room.grading().currentRow();
    const ClassWork& work = room.grading().work();
    const std::optional<QString> text = askMendedText(&page, page.tab().preferences().theme(), work, row);
    if (!text)
        return;
    Note note = work.noteOn(row);
    note.mended = *text == work.rows()[row].program.mainSource() ? QString() : *text;
    if (note != work.noteOn(row))
        gradingInFocus(room).setNote(Grading::tr("Mend"), row, note);
}

bool hasOwnWords(const Grading& grading)
{
    return grading.currentRow() >= 0 && ownWordsOf(grading.work(), grading.currentRow()).size() == 2;
}

void explainWords(TabPage& page, Classroom& room)
{
    const int current = room.grading().currentRow();
    const ClassWork& work = room.grading().work();
    const QStringList words = ownWordsOf(work, current);

    QList<int> rows;
    QStringList pupils;
    for (int row = 0; row < work.rowCount(); ++row) {
        if (row == current || (!work.reports.value(row).percent && ownWordsOf(work, row) == words)) {
            rows << row;
            pupils << work.rows()[row].pupil;
        }
    }
    const std::optional<Meanings> meanings = askMeanings(&page, words, pupils, work.noteOn(current).meanings);
    if (!meanings)
        return;
    Decisions decisions = work.book.decisions;
    for (const int row : std::as_const(rows)) {
        Note note = work.noteOn(row);
        note.meanings = *meanings;
        decisions.notes.insert(work.noteKeyOf(row), note);
    }
    gradingInFocus(room).decide(Grading::tr("Which Is Which"), decisions);
}

void changeOwners(TabPage& page, Classroom& room)
{
    const std::optional<ClassWork> sorted = askWhoIsWho(&page, room.grading().work());
    if (!sorted)
        return;
    Decisions decisions = room.grading().work().book.decisions;
    decisions.owners = sorted->book.decisions.owners;
    gradingInFocus(room).decide(Grading::tr("Who Is Who"), decisions);
}

} // namespace gridwright
