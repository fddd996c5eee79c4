#include "ui/editor/model/analysis_cache.h"

#include "core/analysis.h"
#include "core/support/messages.h"
#include "ui/editor/model/document.h"

namespace gridwright {
namespace {

/// A cell of another grid takes several times as long as a square.
bool isSlowToAnalyse(const Board& board)
{
    return sizeOf(board).area() > (hasSquares(board) ? Size{256, 256} : Size{128, 128}).area();
}
/// A large board is analysed only after a pause, because the next stroke would cancel the work.
constexpr int pauseMs = 120;

Result<std::shared_ptr<const Analysis>> sharedAnalysis(const Board& board, const Progress& progress)
try {
    Result<Analysis> analysis = analyzeBoard(board, progress);
    if (!analysis)
        return failure(analysis);
    return std::make_shared<const Analysis>(std::move(*analysis));
} catch (const std::bad_alloc&) {
    return outOfMemory();
}

} // namespace

AnalysisCache::AnalysisCache(const Document& document) : m_document(document)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMs);
    connect(&m_pause, &QTimer::timeout, this, &AnalysisCache::startWork);
    connect(&document, &Document::boardChanged, this, [this] {
        followBoard();
        Q_EMIT changed();
    });
    followBoard();
}

const Analysis* AnalysisCache::result() const
{
    return m_revision == m_document.revision() ? m_result.get() : nullptr;
}

void AnalysisCache::followBoard()
{
    const Board& board = m_document.board();
    m_revision = m_document.revision();
    if (m_board && *m_board == board)
        return;

    m_task.cancel();
    m_pause.stop();
    m_board.reset();
    m_problem.reset();
    if (m_result && isSlowToAnalyse(board))
        m_task.dispose(std::move(m_result));
    m_result.reset();

    if (kindOf(board) == Kind::Sudoku) {
        startWork();
    } else if (isSlowToAnalyse(board)) {
        m_pause.start();
    } else {
        m_board = std::make_shared<const Board>(board);
        m_result = sharedAnalysis(board, {}).value_or(nullptr);
    }
}

void AnalysisCache::startWork()
{
    m_board = std::make_shared<const Board>(m_document.board());
    m_task.start([board = m_board](const Progress& progress) { return sharedAnalysis(*board, progress); },
                 [this](const Result<std::shared_ptr<const Analysis>>& result) {
                     m_result = result.value_or(nullptr);
                     m_problem = result ? std::nullopt : std::optional(result.error());
                     Q_EMIT changed();
                 });
}

} // namespace gridwright
