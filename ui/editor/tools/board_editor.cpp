#include "ui/editor/tools/board_editor.h"

#include "ui/editor/model/tab_model.h"
#include "ui/editor/tools/maze_toolset.h"

#include <QScopedValueRollback>

namespace gridwright {

BoardEditor::BoardEditor(TabModel& tab, Document& document)
    : m_tab(tab), m_document(document), m_analysis(document), m_stateKey(stateKey())
{
    connect(&m_analysis, &AnalysisCache::changed, this, &BoardEditor::followBoard);
    connect(&tab.preferences(), &Preferences::changed, this, &BoardEditor::followBoard);
    connect(&document, &Document::spliced, this, &BoardEditor::followEdit);
    connect(&document, &Document::stateChanged, this, &BoardEditor::changed);
}

BoardEditor::StateKey BoardEditor::stateKey() const
{
    return {m_document.currentIndex(), kindOf(board()), sizeOf(board()),
            m_tab.preferences().values().tools[board().index()], hasSquares(board())};
}

ToolInfo BoardEditor::tool() const
{
    return m_tab.activity().ownTool().value_or(chosenTool());
}

const ToolInfo& BoardEditor::chosenTool() const
{
    const ToolInfo& chosen =
        toolset().tools.at(static_cast<std::size_t>(m_tab.preferences().values().tools[board().index()]));
    return holdsFor(chosen.isOffered, board()) ? chosen : toolset().tools.front();
}

void BoardEditor::chooseTool(const QString& id)
{
    cancelGesture();
    if (m_tab.activity().endsOnToolChoice())
        m_tab.endActivity();
    const auto index = std::ranges::find(toolset().tools, id, &ToolInfo::id) - toolset().tools.begin();
    m_tab.preferences().change(
        [&](Preferences::Values& values) { values.tools[board().index()] = static_cast<int>(index); });
}

std::unique_ptr<Tool> BoardEditor::toolAt(const Pointer& pointer)
{
    if (std::unique_ptr<Tool> grip = gripAt(*this, pointer))
        return grip;
    const ToolInfo::Maker make = tool().make;
    return make ? make(*this, pointer) : nullptr;
}

Hover BoardEditor::hover(const Pointer& pointer)
{
    if (m_gesture)
        return m_gesture->hover(board(), pointer);
    const std::unique_ptr<Tool> tool = toolAt(pointer);
    return tool ? tool->hover(board(), pointer) : Hover{};
}

void BoardEditor::press(const Pointer& pointer)
{
    if (!tool().make)
        return;
    m_document.beginGesture();
    m_stateBeforeGesture = m_state;
    m_gesture = toolAt(pointer);
    m_gesture->press(board(), pointer);
    moveCursorTo(pointer);
}

void BoardEditor::drag(const Pointer& pointer)
{
    m_document.amendGesture([&](Board& board) { m_gesture->drag(board, pointer); });
}

bool BoardEditor::release(const Pointer& pointer)
{
    bool isOnCell = false;
    m_document.endGesture([&](Board& board) {
        QString name = m_gesture->release(board, pointer);
        isOnCell = moveCursorTo(pointer);
        m_gesture.reset();
        return name;
    });
    return isOnCell && !pointer.isRightButton;
}

bool BoardEditor::moveCursorTo(const Pointer& pointer)
{
    const std::vector<Cell> cells = hover(pointer).highlight.cells;
    if (!cells.empty())
        m_state.cursor = cells.front();
    return !cells.empty();
}

bool BoardEditor::isCursorOnCell() const
{
    return !m_tab.permissions().usesTools || tool().step;
}

Cell BoardEditor::nearestPlaceTo(Cell to) const
{
    const Cell nearest = cellsOf(isCursorOnCell() ? sizeOf(board()) : textSizeOf(board())).nearestTo(to);
    const Tiling* tiling = tilingOf(board());
    if (!tiling || !as<Maze>().grid().isRound())
        return nearest;
    // A ring has no ends, and the cursor keeps its angle from one ring to the next.
    const int digits = tiling->digitsIn(nearest.y);
    return {to.x == m_state.cursor.x ? to.x * digits / tiling->digitsIn(m_state.cursor.y)
                                     : (to.x % digits + digits) % digits,
            nearest.y};
}

void BoardEditor::moveCursor(Cell to, bool extends)
{
    extends = extends && hasSquares(board());
    const Cell from = std::exchange(m_state.cursor, nearestPlaceTo(to));
    const auto extend = m_tab.permissions().usesTools ? toolset().extendSelection : tool().extend;
    if (!extends)
        m_state.cells.clear();
    if (extends && extend)
        act({}, [&] { extend(*this, from); });
    Q_EMIT m_tab.cursorUsed();
}

void BoardEditor::act(const QString& name, const std::function<void()>& action)
{
    cancelGesture();
    const QScopedValueRollback guard(m_stepName, name);
    action();
    Q_EMIT changed();
}

bool BoardEditor::dismiss()
{
    const bool endsActivity = m_tab.activity().endsOnToolChoice();
    const bool hadAny = endsActivity || m_state.selection || m_state.hint || !m_state.cells.empty();
    m_state.cells.clear();
    resetState();
    if (endsActivity)
        m_tab.endActivity();
    return hadAny;
}

void BoardEditor::followBoard()
{
    // The document cancels a gesture when anything else edits it, and the tool has to follow.
    if (m_gesture && !m_document.isInGesture()) {
        m_state = m_stateBeforeGesture;
        std::exchange(m_gesture, nullptr)->cancel();
    }
    if (m_stateKey != stateKey())
        resetState();
    else
        Q_EMIT changed();
}

void BoardEditor::followEdit()
{
    std::optional<Selection> kept = m_stateKey == stateKey() ? m_state.selection : std::nullopt;
    if (!kept || !kept->isFloating()) {
        resetState(std::move(kept));
        return;
    }
    // A piece keeps floating only if it gives this maze where it is or, after an undo, where it was.
    constexpr std::size_t mostPlaces = 12;
    std::vector<Selection> places = std::exchange(m_places, {});
    places.insert(places.begin(), *kept);
    const auto fits = std::ranges::find(places, as<Maze>(), &Selection::laidDown);
    resetState(fits == places.end() ? std::nullopt : std::optional(*fits));
    places.resize(m_state.selection ? std::min(places.size(), mostPlaces) : 0);
    m_places = std::move(places);
}

void BoardEditor::resetState(std::optional<Selection> kept)
{
    const auto [index, kind, size, tool, hadSquares] = std::exchange(m_stateKey, stateKey());
    const bool isSameBoard =
        index == m_document.currentIndex() && kind == kindOf(board()) && size == sizeOf(board());
    m_places.clear();
    const Cell cursor = m_state.cursor;
    const bool hasPlace = textSizeOf(board()).contains(cursor)
                          && (hasSquares(board()) || cursor.x < as<Maze>().digitsIn(cursor.y));
    m_state = {
        hasPlace ? cursor : Cell{}, std::move(kept), {}, isSameBoard ? m_state.cells : std::set<Cell>()};
    Q_EMIT changed();
}

} // namespace gridwright
