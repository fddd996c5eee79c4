#pragma once

#include "ui/editor/tab_view.h"

#include <QCoreApplication>

class QMimeData;

// The commands that need a window. Each is run by the command queue, and reports failures on its page.
namespace gridwright {

class Recovery;

struct Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)
};

void chooseAndOpenFiles(TabView& tabs);
/// Lets the user say which format a file has, and which of its characters are solid.
void chooseAndOpenAs(TabView& tabs);
/// A file that is open already comes to the front. A bad one opens as text to be mended, in a tab of its own.
void openFiles(TabView& tabs, QStringList paths);
/// Replaces all boards by the file's, as one undo step.
void reload(TabPage& page);
/// Says that the file has changed under unsaved work, and lets the user choose between them.
void offerReload(TabPage& page);
/// Replaces the current board, as one undo step. Another kind of board gets a tab of its own.
void pasteText(TabView& tabs, const QString& text);
/// Opens what a dead program left, each document in a tab that offers to discard it.
void offerRecovered(TabView& tabs, Recovery& recovery, QStringList orphans);

/// Runs once the work is safe: saved, or given up by its owner. It does not run if the user cancels.
using WhenSafe = std::function<void()>;
/// Writes back in the form that the file had, unless that would drop something.
void save(TabPage& page, const WhenSafe& then = {});
void saveAs(TabPage& page, const WhenSafe& then = {});
/// Tells whether closing the page would lose something that its file does not hold.
bool hasUnsavedWork(const TabPage& page);
/// Asks about the unsaved work of each page in turn.
void confirmClosing(TabView& tabs, QList<TabPage*> pages, const WhenSafe& then);

void copyPanelText(TabPage& page);
void copyShownBoard(TabPage& page, const Format& format);
void copyAnswer(TabPage& page);
/// Copies a piece for Gridwright, and strings for other programs. There must be a selection.
void copySelection(TabPage& page);
void cutSelection(TabPage& page);
bool canPaste(const QMimeData& data);
/// Returns a command that opens the data's files, floats its piece on a maze, or pastes its text.
std::function<void()> pasteCommand(TabView& tabs, const QMimeData& data);

/// These three take the board that is on the screen, so none can give a hidden answer away.
void exportPicture(TabPage& page);
void printWithPreview(TabPage& page);
void copyImage(TabPage& page);
void compareWith(TabView& tabs);
void toggleTracing(TabPage& page);
void adjustTracing(TabPage& page);
/// Lets the user lay a grid over a picture that could not be read without doubt, and opens what it shows.
void openDoubtfulPicture(TabView& tabs, const QString& path, const std::function<void()>& then);

} // namespace gridwright
