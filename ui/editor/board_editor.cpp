#include "ui/editor/board_editor.h"

#include "ui/model/preferences.h"

#include <QScopedValueRollback>

namespace gridwright {

BoardEditor::BoardEditor(Document& document, Preferences& preferences, QWidget* window,
                         const Toolset* ownToolset)
    : m_document(document),
      m_preferences(preferences),
      m_window(window),
      m_ownToolset(ownToolset),
      m_analysis(document)
{
    connect(&m_analysis, &AnalysisCache::changed, this, &BoardEditor::followBoard);
    connect(&document, &Document::spliced, this, &BoardEditor::followEdit);

    connect(&preferences, &Preferences::changed, this, &BoardEditor::followPreferences);
    followBoard();
}

const ToolInfo& BoardEditor::tool() const
{
    if (m_ownToolset)
        return m_ownToolset->tools.front();
    return toolset().tools.at(
        static_cast<std::size_t>(m_preferences.values().tools[static_cast<std::size_t>(kindOf(board()))]));
}

void BoardEditor::chooseTool(const QString& id)
{
    const auto index =
        static_cast<int>(std::ranges::find(toolset().tools, id, &ToolInfo::id) - toolset().tools.begin());
    m_preferences.change([&](Preferences::Values& values) {
        values.tools[static_cast<std::size_t>(kindOf(board()))] = index;
    });
}

void BoardEditor::run(const EditCommand& command)
{
    if (!command.isEnabled || command.isEnabled(*this))
        act(QString(command.text).remove('&').remove("…"), [&] { command.run(*this); });
}

void BoardEditor::act(const QString& name, const std::function<void()>& action)
{
    if (!mayEdit())
        return;
    m_document.cancelGesture();
    const QScopedValueRollback guard(m_stepName, name);
    action();
    Q_EMIT changed();
}

bool BoardEditor::dismiss()
{
    const bool hadAny = m_state.walk || m_state.selection || m_state.hint;
    if (m_state.walk)
        chooseTool(toolset().tools.front().id);
    resetState();
    return hadAny;
}

void BoardEditor::showFrame(std::optional<Frame> frame)
{
    m_frame = std::move(frame);
    Q_EMIT changed();
}

bool BoardEditor::hidesAnswer() const
{
    return m_frame || (m_preferences.values().hidesAnswers && !m_isRevealed);
}

bool BoardEditor::mayEdit()
{
    const bool isCovered = m_frame && m_frame->replacement && !m_ownToolset;
    if (isCovered)
        Q_EMIT announced(tr("This is the generator's maze. Press F6 to go back to yours and edit it."));
    return !isCovered;
}

void BoardEditor::setRevealed(bool isRevealed)
{
    m_isRevealed = isRevealed;
    Q_EMIT changed();
}

Overlays BoardEditor::overlays() const
{
    Overlays shown = m_preferences.values().overlays;
    shown.answer = m_preferences.values().showsAnswer[board().index()];
    if (hidesAnswer())
        shown = {.answer = m_frame && m_frame->showsAnswer,
                 .codes = shown.codes,
                 .minimap = shown.minimap,
                 .candidates = shown.candidates && !m_frame};
    // Beside a search's own numbers, or on a maze in the making, the codes only confuse.
    if (m_frame && !m_ownToolset && (m_frame->notes.hasEnds || m_frame->replacement))
        shown.codes = false;
    shown.hasLargeType = m_preferences.values().isPresenting;
    // These help the one who types, and would only distract a class.
    if (shown.hasLargeType)
        shown.peers = shown.differences = false;
    return shown;
}

void BoardEditor::followBoard()
{

    const std::pair shown(m_document.currentIndex(), sizeOf(board()));
    m_isRevealed = m_isRevealed && shown.first == m_indexAndSize.first;
    if (std::exchange(m_indexAndSize, shown) != shown || m_tool != &tool())
        resetState();
    else
        Q_EMIT changed();
}

void BoardEditor::followEdit()
{
    std::optional<Selection> kept =
        m_tool == &tool() && m_indexAndSize.second == sizeOf(board()) ? m_state.selection : std::nullopt;
    if (kept && kept->isFloating()) {
        // A piece floats only where it explains the maze: here, or after an undo at an earlier place.
        constexpr std::size_t mostPlaces = 12;
        std::vector<Selection> places = std::exchange(m_places, {});
        places.insert(places.begin(), *kept);
        const auto fits = std::ranges::find(places, as<Maze>(), &Selection::laidDown);
        resetState(fits == places.end() ? std::nullopt : std::optional(*fits));
        places.resize(m_state.selection ? std::min(places.size(), mostPlaces) : 0);
        m_places = std::move(places);
    } else {
        resetState(std::move(kept));
    }
}

void BoardEditor::followPreferences()
{
    m_isRevealed = m_isRevealed && m_preferences.values().hidesAnswers;
    followBoard();
}

void BoardEditor::resetState(std::optional<Selection> kept)
{
    m_tool = &tool();
    m_places.clear();
    m_state = {cellsOf(textSizeOf(board())).contains(m_state.cursor) ? m_state.cursor : Cell{},
               std::move(kept)};
    if (m_tool->begin)
        m_tool->begin(*this);
    Q_EMIT changed();
}

} // namespace gridwright
