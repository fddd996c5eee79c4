#pragma once

#include "core/board.h"
#include "ui/editor/dialogs/form_dialog.h"
#include "ui/editor/model/background_task.h"

#include <QImage>

class QLabel;

namespace gridwright {

class BoardEditor;
struct Theme;

/// A form that makes a board, and shows it as the fields change. The making runs in the background.
class PreviewDialog : public FormDialog {
    Q_OBJECT
public:
    /// It runs on another thread, so it must hold copies of what it needs.
    using BoardMaker = std::function<Result<Board>(const Progress&)>;

    PreviewDialog(const QString& title, const Theme& theme, QWidget* parent);

    /// Makes the preview of a large maze show a corner of these cells, because the whole would be a blur.
    void closeUpOn(CellRange cells) { m_closeUp = cells; }
    /// Makes the preview show a maze as a plain picture does, with its route and its difficulty.
    void showRoutes() { m_showsRoutes = true; }

    /// Runs the dialog, and returns its board if it is accepted. `read` is called whenever a field changes.
    std::optional<Board> askBoard(std::function<BoardMaker()> read);
    /// Does the same, and puts the board in the place of the editor's.
    void askAndApply(BoardEditor& editor, std::function<BoardMaker()> read);

    /// Waits for the board, if it is not ready.
    void accept() override;

private:
    struct Made {
        Board board;
        QImage picture;
        QString caption;
    };

    void remake();
    void showMade(Result<Made> made);

    const Theme& m_theme;
    QLabel* m_picture;
    QLabel* m_caption;
    std::optional<CellRange> m_closeUp;
    std::function<BoardMaker()> m_read;
    std::optional<Board> m_board;
    bool m_showsRoutes = false;
    bool m_isAccepted = false;
    BackgroundTask m_task;
};

} // namespace gridwright
