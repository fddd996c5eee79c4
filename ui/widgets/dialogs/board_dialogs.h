#pragma once

#include <QWidget>

namespace gridwright {

class BoardEditor;

/// Shows the dialog of a toolset's command, and applies its outcome. Call it within `BoardEditor::act`.
void showBoardDialog(const QString& commandId, BoardEditor& editor, QWidget* parent);

} // namespace gridwright
