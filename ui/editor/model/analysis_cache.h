#pragma once

#include "core/board.h"
#include "ui/editor/model/background_task.h"

#include <QTimer>

namespace gridwright {

struct Analysis;
class Document;

/// Keeps the analysis of a document's current board. Small boards are done at once, so nothing flickers; the
/// others, and a sudoku's search, run in the background.
class AnalysisCache : public QObject {
    Q_OBJECT

public:
    explicit AnalysisCache(const Document& document);

    /// Returns null until the board as it is now has been analysed.
    const Analysis* result() const;
    /// Gives the reason if the analysis has failed.
    const std::optional<Diagnostic>& problem() const { return m_problem; }

Q_SIGNALS:
    /// The board has changed, or a result has arrived.
    void changed();

private:
    void followBoard();
    void startWork();

    const Document& m_document;
    /// The board that is analysed, and the last revision of the document that was equal to it.
    std::shared_ptr<const Board> m_board;
    quint64 m_revision = 0;
    std::shared_ptr<const Analysis> m_result;
    std::optional<Diagnostic> m_problem;
    QTimer m_pause;
    BackgroundTask m_task;
};

} // namespace gridwright
