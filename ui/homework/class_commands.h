#pragma once

#include "ui/editor/commands/commands.h"
#include "ui/homework/classroom.h"

namespace gridwright {

// The homework's commands. Each is run by the command queue, and reports failures on its page.

void writeAssignment(TabPage& page);
/// The KIND that the commands have for what a tab is doing.
QString kindNameOf(const TabModel& tab);
/// The robot's task that is open, or the document's finished boards for an exercise.
std::vector<Entry> boardsFor(const QString& kindName, const Document& document);

/// Asks for a file, and tests it for the page's exercise or robot task.
void testProgram(TabPage& page, Classroom& room);
void markFolder(TabPage& page, Classroom& room);
void markArchive(TabPage& page, Classroom& room);
/// Whether the path is a folder, an archive, or the marks that were saved for one.
bool holdsAClass(const QString& path);
/// Asks how to mark the solutions and whose they are, and tests those that have changed since their marks
/// were saved.
void markClass(TabPage& page, Classroom& room, const QString& path);
/// The same, without asking about the class that is open.
void openClass(TabPage& page, Classroom& room, const QString& path);
void addHandIn(TabPage& page, Classroom& room);
void changeMarking(TabPage& page, Classroom& room);
void testAgain(TabPage& page, Classroom& room);

// These act on the row that the teacher is at.
void changeMark(TabPage& page, Classroom& room);
bool canBeMended(const Grading& grading);
void mendProgram(TabPage& page, Classroom& room);
bool hasOwnWords(const Grading& grading);
void explainWords(TabPage& page, Classroom& room);
void changeOwners(TabPage& page, Classroom& room);

void exportVerdicts(TabPage& page, Classroom& room);
void exportGradebook(TabPage& page, Classroom& room);
void exportFeedback(TabPage& page, Classroom& room);
/// Saves the marks in another file, and goes on from that.
void moveMarks(TabPage& page, Classroom& room);
/// Asks about marks that could not be saved, and returns whether the class may be left.
bool confirmLeavingMarks(TabPage& page, Classroom& room);

} // namespace gridwright
