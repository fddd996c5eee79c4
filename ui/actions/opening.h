#pragma once

#include <QStringList>

// Bringing boards into the window: from files, and from pasted or dropped text.
namespace gridwright {

class DocumentPage;
class Workspace;

void chooseAndOpenFiles(Workspace& workspace);
/// A file that is open already comes to the front. A bad one opens as text to be mended, in a tab of its own.
void openFile(Workspace& workspace, const QString& path);
/// Replaces all boards by the file's, as one undo step.
void reload(DocumentPage& page);
/// Replaces the current board, as one undo step.
void pasteText(DocumentPage& page, const QString& text);

} // namespace gridwright
