#pragma once

#include "core/formats/format.h"

class QMimeData;

namespace gridwright {

class TabPage;
class TabView;

/// Copies what the text panel shows.
void copyPanelText(TabPage& page);
void copyShownBoard(TabPage& page, const Format& format);
void copyAnswer(TabPage& page);
/// Copies a piece for Gridwright, and strings for other programs. There must be a selection.
void copySelection(TabPage& page);
void cutSelection(TabPage& page);
/// Copies the picture of a review, and its sentences as text. The tab must be reviewing.
void copyFindings(TabPage& page);

bool canPaste(const QMimeData& data);
/// Returns a command that opens the files in the data, floats its piece on a maze, or replaces the board by
/// its text.
std::function<void()> pasteCommand(TabView& tabs, const QMimeData& data);

} // namespace gridwright
