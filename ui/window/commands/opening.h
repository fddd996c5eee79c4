#pragma once

#include <QStringList>

namespace gridwright {

class TabPage;
class TabView;

// These commands bring boards into the window, from files and from pasted or dropped text.

void chooseAndOpenFiles(TabView& tabs);
/// A file that is open already comes to the front. A bad one opens as text to be mended, in a tab of its own.
void openFiles(TabView& tabs, QStringList paths);

/// Replaces all boards by the file's, as one undo step.
void reload(TabPage& page);
/// Says that the file has changed under unsaved work, and lets the user choose between them.
void offerReload(TabPage& page);

/// Replaces the current board, as one undo step.
void pasteText(TabPage& page, const QString& text);

} // namespace gridwright
