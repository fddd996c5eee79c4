#pragma once

#include "core/homework/marks/class_work.h"

class QWidget;

namespace gridwright {

struct Theme;

// Each function shows a modal dialog about one row of a class, and returns no value if the user cancels it.

std::optional<Note> askNote(QWidget* parent, const ClassWork& work, int row);
std::optional<QString> askMendedText(QWidget* parent, const Theme& theme, const ClassWork& work, int row);
/// Shows the two texts that these pupils' programs answer with.
std::optional<Meanings> askMeanings(QWidget* parent, const QStringList& words, const QStringList& pupils,
                                    const Meanings& earlier);

} // namespace gridwright
