#pragma once

#include "core/board.h"
#include "ui/support/background_task.h"
#include "ui/widgets/dialogs/form_dialog.h"

class QLabel;

namespace gridwright {

class BoardEditor;

/// A form that makes a board, and shows it as the fields change. The making runs in the background.
class PreviewDialog : public FormDialog {
    Q_OBJECT

public:
    /// It runs on another thread, so it must hold copies of what it needs.
    using BoardMaker = std::function<Result<Board>(const Progress&)>;

    PreviewDialog(const QString& title, BoardEditor& editor, QWidget* parent);

    /// Keeps a choice between runs under this name.
    QComboBox* remember(const QString& name, QComboBox* choice);
    /// Adds a field that starts with a random seed.
    QSpinBox* addSeed();
    /// Makes the preview of a large maze show a corner of these cells, because the whole would be a blur.
    void closeUpOn(CellRange cells) { m_closeUp = cells; }

    /// Runs the dialog, and applies its board if it is accepted. `read` is called whenever a field changes.
    void askAndApply(std::function<BoardMaker()> read);

    /// Waits for the board, if it is not ready.
    void accept() override;

private:
    void remake();
    void showBoard(const Result<Board>& board);

    BoardEditor& m_editor;
    QLabel* m_picture;
    QLabel* m_caption;
    std::optional<CellRange> m_closeUp;
    std::function<BoardMaker()> m_read;
    std::optional<Board> m_board;
    bool m_isAccepted = false;
    BackgroundTask m_task;
};

} // namespace gridwright
