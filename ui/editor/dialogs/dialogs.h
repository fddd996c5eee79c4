#pragma once

#include "core/files/files.h"

#include <QCoreApplication>

class QFileDialog;
class QWidget;

// Each function shows a modal dialog, and returns no value if the user cancels it.
namespace gridwright {

class BoardEditor;
struct Theme;

struct Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)
};

/// Returns the index of the chosen answer. The first answer is the default.
std::optional<int> ask(QWidget* parent, const QString& question, const QString& detail,
                       const QStringList& answers);
struct NewMaze {
    Maze maze;
    bool isGameLevel;
};
std::optional<NewMaze> askNewMaze(QWidget* parent, const Theme& theme);
/// Asks how to fill the maze, and fills it. Call it within `BoardEditor::act`.
void generateWalls(BoardEditor& editor, QWidget* parent);
/// Returns an empty path if the user cancels.
QString askPicturePath(QWidget* parent, const QString& folder);
/// Shows two readings of one text, and returns the index of the chosen one.
std::optional<int> askReading(QWidget* parent, const Theme& theme, std::array<const Board*, 2> readings);
/// Lets the user choose a text's format and its solid characters, and returns what was read with them.
std::optional<LoadedFile> askHowToRead(QWidget* parent, const Theme& theme, const Load& load);

/// Adds the dialog's default suffix even to a name such as "test 25.12", which Qt takes to have one.
std::optional<QString> askPathToWrite(QFileDialog& dialog);
/// Offers only the type of file that the suggested path has.
std::optional<QString> askPathToWrite(QWidget* parent, const QString& title, const QString& suggested);

/// Shows the dialog of a toolset's command, and applies its outcome. Call it within `BoardEditor::act`.
void showBoardDialog(const QString& commandId, BoardEditor& editor, QWidget* parent);

} // namespace gridwright
