#pragma once

#include <QString>

#include <optional>

class QFileDialog;
class QWidget;

namespace gridwright {

/// Runs a dialog for saving. Its default suffix is also added to a name such as "test 25.12", which Qt takes
/// to have one.
std::optional<QString> askPathToWrite(QFileDialog& dialog);
/// For a file of the one type that the suggested path has.
std::optional<QString> askPathToWrite(QWidget* parent, const QString& title, const QString& suggested);

} // namespace gridwright
