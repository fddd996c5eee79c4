#pragma once

#include "core/formats/reading.h"
#include "ui/paint/theme.h"

#include <QStringList>

class QWidget;

// The few things that the window has to stop and ask.
namespace gridwright {

/// Returns the index of the answer, the first being the default; no value if the person cancels.
std::optional<int> ask(QWidget* parent, const QString& question, const QString& detail,
                       const QStringList& answers);

std::optional<Maze> askNewMaze(QWidget* parent);

/// Shows both readings of digits that could be a maze or sudokus.
std::optional<Kind> askKind(QWidget* parent, const Theme& theme, const Board& asMaze, const Board& asSudoku);

} // namespace gridwright
