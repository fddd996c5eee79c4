#pragma once

#include "ui/editor/commands/commands.h"
#include "ui/homework/classroom.h"

namespace gridwright {

// The homework's commands. Each is run by the command queue, and reports failures on its page.

/// Asks for a file, and tests it for the page's exercise or robot task.
void testProgram(TabPage& page, Classroom& room);
void markFolder(TabPage& page, Classroom& room);
void markArchive(TabPage& page, Classroom& room);
/// Whether the path is a folder, an archive, or the marks that were saved for one.
bool holdsAClass(const QString& path);
/// Asks how to mark the solutions, and tests those that have changed since their marks were saved.
void markClass(TabPage& page, Classroom& room, const QString& path);
void changeMarking(TabPage& page, Classroom& room);
void testAgain(TabPage& page, Classroom& room);
/// The KIND that the commands have for what a tab is doing.
QString kindNameOf(const TabModel& tab);
/// An unfinished board is no reason to refuse a document's others.
std::vector<Entry> answerableBoardsOf(const Document& document);

void writeAssignment(TabPage& page);
void changeMark(TabPage& page, Classroom& room);
void exportVerdicts(TabPage& page, Classroom& room);
void exportGradebook(TabPage& page, Classroom& room);
void exportFeedback(TabPage& page, Classroom& room);

} // namespace gridwright
