#pragma once

#include "core/board.h"
#include "ui/support/background_task.h"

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

    /// Null until there is one for the board as it is now.
    const Analysis* result() const;
    /// Why there will be none, if that is so.
    const std::optional<Diagnostic>& problem() const { return m_problem; }

Q_SIGNALS:
    /// After each change of the board, and when a result arrives.
    void changed();

private:
    void followBoard();
    void startWork();

    const Document& m_document;
    /// What the result, or the work under way, is for, and the last revision that was seen to equal it.
    std::shared_ptr<const Board> m_board;
    quint64 m_revision = 0;
    std::shared_ptr<const Analysis> m_result;
    std::optional<Diagnostic> m_problem;
    QTimer m_pause;
    BackgroundTask m_task;
};

} // namespace gridwright
