#pragma once

#include <QLabel>
#include <QPlainTextEdit>

namespace gridwright {

// The fields that the homework's dialogs share. None reads its text as markup.

/// A long name is cut in the middle.
QLabel* nameLabel(const QString& name);
QLabel* sentenceLabel(const QString& text);
QPlainTextEdit* longTextField(const QString& text);

} // namespace gridwright
