#include "ui/editor/workbench.h"

#include "ui/editor/preferences.h"

#include <QScopedValueRollback>

namespace gridwright {

Workbench::Workbench(Document& document, Preferences& preferences, QWidget* window, const Kit* ownKit)
    : m_document(document),
      m_preferences(preferences),
      m_window(window),
      m_ownKit(ownKit),
      m_analyst(document)
{
    connect(&m_analyst, &Analyst::changed, this, &Workbench::followBoard);
    connect(&document, &Document::spliced, this, &Workbench::followEdit);

    connect(&preferences, &Preferences::changed, this, &Workbench::followPreferences);
    followBoard();
}

const ToolInfo& Workbench::tool() const
{
    if (m_ownKit)
        return m_ownKit->tools.front();
    return kit().tools.at(
        static_cast<std::size_t>(m_preferences.values().tools[static_cast<std::size_t>(kindOf(board()))]));
}

void Workbench::chooseTool(const QString& id)
{
    const auto index =
        static_cast<int>(std::ranges::find(kit().tools, id, &ToolInfo::id) - kit().tools.begin());
    m_preferences.change([&](Preferences::Values& values) {
        values.tools[static_cast<std::size_t>(kindOf(board()))] = index;
    });
}

void Workbench::run(const EditCommand& command)
{
    if (!command.isEnabled || command.isEnabled(*this))
        act(QString(command.text).remove('&').remove("…"), [&] { command.run(*this); });
}

void Workbench::act(const QString& name, const std::function<void()>& action)
{
    if (!mayEdit())
        return;
    m_document.cancelGesture();
    const QScopedValueRollback guard(m_stepName, name);
    action();
    Q_EMIT changed();
}

bool Workbench::dismiss()
{
    const bool hadAny = m_desk.walk || m_desk.selection || m_desk.hint;
    if (m_desk.walk)
        chooseTool(kit().tools.front().id);
    clearDesk();
    return hadAny;
}

void Workbench::showFrame(std::optional<Frame> frame)
{
    m_frame = std::move(frame);
    Q_EMIT changed();
}

bool Workbench::hidesAnswer() const
{
    return m_frame || (m_preferences.values().hidesAnswers && !m_isRevealed);
}

bool Workbench::mayEdit()
{
    const bool isCovered = m_frame && m_frame->standIn && !m_ownKit;
    if (isCovered)
        Q_EMIT announced(tr("This is the generator's maze. Press F6 to go back to yours and edit it."));
    return !isCovered;
}

void Workbench::setRevealed(bool isRevealed)
{
    m_isRevealed = isRevealed;
    Q_EMIT changed();
}

Overlays Workbench::overlays() const
{
    Overlays shown = m_preferences.values().overlays;
    shown.answer = m_preferences.values().showsAnswer[board().index()];
    if (hidesAnswer())
        shown = {.answer = m_frame && m_frame->showsAnswer,
                 .codes = shown.codes,
                 .minimap = shown.minimap,
                 .candidates = shown.candidates && !m_frame};
    // Beside a search's own numbers, or on a maze in the making, the codes only confuse.
    if (m_frame && !m_ownKit && (m_frame->notes.hasEnds || m_frame->standIn))
        shown.codes = false;
    shown.hasLargeType = m_preferences.values().isPresenting;
    // These help the one who types, and would only distract a class.
    if (shown.hasLargeType)
        shown.peers = shown.differences = false;
    return shown;
}

void Workbench::followBoard()
{

    const std::pair shown(m_document.currentIndex(), sizeOf(board()));
    m_isRevealed = m_isRevealed && shown.first == m_indexAndSize.first;
    if (std::exchange(m_indexAndSize, shown) != shown || m_tool != &tool())
        clearDesk();
    else
        Q_EMIT changed();
}

void Workbench::followEdit()
{
    std::optional<Selection> kept =
        m_tool == &tool() && m_indexAndSize.second == sizeOf(board()) ? m_desk.selection : std::nullopt;
    if (kept && kept->isFloating()) {
        // A piece floats only where it explains the maze: here, or after an undo at an earlier place.
        constexpr std::size_t mostPlaces = 12;
        std::vector<Selection> places = std::exchange(m_places, {});
        places.insert(places.begin(), *kept);
        const auto fits = std::ranges::find(places, as<Maze>(), &Selection::laidDown);
        clearDesk(fits == places.end() ? std::nullopt : std::optional(*fits));
        places.resize(m_desk.selection ? std::min(places.size(), mostPlaces) : 0);
        m_places = std::move(places);
    } else {
        clearDesk(std::move(kept));
    }
}

void Workbench::followPreferences()
{
    m_isRevealed = m_isRevealed && m_preferences.values().hidesAnswers;
    followBoard();
}

void Workbench::clearDesk(std::optional<Selection> kept)
{
    m_tool = &tool();
    m_places.clear();
    m_desk = {cellsOf(textSizeOf(board())).contains(m_desk.cursor) ? m_desk.cursor : Cell{}, std::move(kept)};
    if (m_tool->begin)
        m_tool->begin(*this);
    Q_EMIT changed();
}

} // namespace gridwright
