#pragma once

#include "core/board.h"
#include "ui/support/background_task.h"
#include "ui/widgets/dialogs/form_dialog.h"

class QComboBox;
class QLabel;
class QSpinBox;

namespace gridwright {

class BoardEditor;

/// A form that makes a board, and shows it as the fields change. The making runs in the background.
class PreviewDialog : public FormDialog {
    Q_OBJECT

public:
    /// Runs on another thread, so it holds copies of what it needs.
    using Recipe = std::function<Result<Board>(const Progress&)>;

    PreviewDialog(const QString& title, BoardEditor& editor, QWidget* parent);

    /// With a `memory`, the choice is kept between runs under that name.
    QComboBox* addChoice(const QString& label, const QStringList& choices, const QString& memory = {});
    QSpinBox* addNumber(const QString& label, int least, int most, int value);
    /// Starts on a random one.
    QSpinBox* addSeed();
    /// Of a large maze, the preview is then a corner of these cells, because the whole would be a blur.
    void closeUpOn(CellRange cells) { m_closeUp = cells; }

    /// Runs the dialog, and if it is accepted puts its board on the editor. `read` turns the fields as they
    /// are into a recipe.
    void askAndApply(std::function<Recipe()> read);

    /// Waits for the board, if it is not ready.
    void accept() override;

private:
    void remake();
    void showBoard(const Result<Board>& board);

    BoardEditor& m_editor;
    QLabel* m_picture;
    QLabel* m_caption;
    std::optional<CellRange> m_closeUp;
    std::function<Recipe()> m_read;
    std::optional<Board> m_board;
    bool m_isAccepted = false;
    BackgroundTask m_task;
};

} // namespace gridwright
