#include "ui/editor/model/tab_model.h"

#include "core/maze/entrances.h"
#include "ui/paint/tracing.h"

namespace gridwright {
namespace {

class Edit : public Activity {
public:
    using Activity::Activity;
    QString id() const override { return "edit"; }
    bool allowsWallsView() const override { return true; }
};

} // namespace

TabModel::TabModel(std::unique_ptr<Document> document, Preferences& preferences, CommandQueue& commands)
    : m_document(std::move(document)),
      m_preferences(preferences),
      m_commands(commands),
      m_editor(std::make_unique<BoardEditor>(*this, *m_document)),
      m_activity(std::make_unique<Edit>(*this)),
      m_revision(m_document->revision()),
      m_view(preferences.values().mazeView)
{
    connect(m_editor.get(), &BoardEditor::changed, this, &TabModel::followEditor);
    // Somebody who is sent a maze to solve should not meet its codes first.
    if (const auto* maze = std::get_if<Maze>(&m_document->board());
        maze && m_view == Preferences::MazeView::Unchosen && doorsOf(*maze).in
        && (doorsOf(*maze).out || (maze->tiling() && !maze->marks().goals.empty())))
        m_view = Preferences::MazeView::WallsAndRoute;
}

void TabModel::startActivity(std::unique_ptr<Activity> activity)
{
    editor().cancelGesture();
    connect(activity.get(), &Activity::changed, this, &TabModel::changed);
    setActivity(std::move(activity));
}

void TabModel::endActivity()
{
    if (isEditing() || !m_activity->mayEnd())
        return;
    editor().cancelGesture();
    setActivity(m_waiting ? std::move(m_waiting) : std::make_unique<Edit>(*this));
}

void TabModel::setActivity(std::unique_ptr<Activity> next)
{
    std::unique_ptr<Activity> old = std::exchange(m_activity, std::move(next));
    m_waiting = old->resumesAfter(*m_activity) ? std::move(old) : nullptr;
    m_editor->state() = {m_editor->state().cursor};
    Q_EMIT activityChanged();
    Q_EMIT changed();
}

/// The activity hears of a new board before any view does, so that no view sees the two disagree.
void TabModel::followEditor()
{
    if (m_revealed != m_document->currentIndex() || !m_preferences.values().hidesAnswers)
        m_revealed.reset();
    if (std::exchange(m_revision, m_document->revision()) != m_document->revision()) {
        if (!m_activity->followBoard())
            setActivity(std::make_unique<Edit>(*this));
        if (m_waiting)
            m_waiting->followBoard();
    }
    if (hidesAnswer())
        m_editor->state().hint.reset();
    Q_EMIT changed();
}

bool TabModel::hidesAnswer() const
{
    return !permissions().showsAnswer || hasUserHiddenAnswer();
}

bool TabModel::keepsAnswerSecret() const
{
    return permissions().keepsAnswerSecret || hasUserHiddenAnswer();
}

bool TabModel::mayChangeView() const
{
    return kind() == Kind::Maze && m_activity->allowsWallsView() && !m_document->entry().draft;
}

bool TabModel::isInWallsView() const
{
    return m_activity->needsWallsView()
           || (mayChangeView() && m_view == Preferences::MazeView::WallsAndRoute);
}

void TabModel::setView(Preferences::MazeView view)
{
    m_view = view;
    Q_EMIT changed();
}

std::shared_ptr<const Tracing> TabModel::tracing() const
{
    const std::optional<Underlay>& underlay = m_document->entry().underlay;
    if (!underlay)
        return nullptr;
    if (!m_tracing || m_tracing->underlay != *underlay)
        m_tracing = std::make_shared<const Tracing>(*underlay, m_tracing.get());
    return m_tracing;
}

bool TabModel::showsGrips() const
{
    // Another size would end a comparison, and would only distract a class.
    return kind() == Kind::Maze && hasSquares(m_document->board()) && permissions().changesDocument
           && !m_activity->ownTool() && m_activity->id() != "comparing"
           && !m_preferences.values().isPresenting;
}

Scene TabModel::scene() const
{
    const Preferences::Values& chosen = m_preferences.values();
    Overlays shown = chosen.overlays;
    shown.answer = chosen.showsAnswer[static_cast<std::size_t>(kind())];
    if (isInWallsView()) {
        shown.answer = shown.codes = shown.labels = false;
        shown.route = chosen.showsSolution;
    }
    if (hidesAnswer())
        shown = {.answer = false,
                 .codes = shown.codes,
                 .labels = shown.labels,
                 .minimap = shown.minimap,
                 .isTurned = shown.isTurned,
                 .candidates = shown.candidates && permissions().showsAnswer};
    shown.hasLargeType = chosen.isPresenting;
    // These two help the one who types, and would only distract a class.
    if (chosen.isPresenting)
        shown.peers = shown.differences = false;

    const EditState& state = editor().state();
    Scene scene{.overlays = shown,
                .cursor = state.cursor,
                .analysis = editor().analysis().result(),
                .revision = editor().document().revision(),
                .hint = state.hint ? &*state.hint : nullptr,
                .selection = state.selection ? std::optional(state.selection->cells) : std::nullopt,
                .notes = m_activity->annotations(),
                .isCursorOnCell = editor().isCursorOnCell(),
                .look = {isInWallsView() ? Look::Style::Design : Look::Style::Exercise},
                .tracing = tracing(),
                .selectedCells = state.cells,
                .showsGrips = showsGrips()};
    const auto* maze = std::get_if<Maze>(&editor().board());
    scene.showsBreaches = maze && maze->marks().isForContest && mayChangeView() && !hidesAnswer();
    m_activity->adjustScene(scene);
    return scene;
}

void TabModel::advance(int direction)
{
    if (m_activity->advance(direction))
        return;
    const bool goesForward = direction > 0;
    if (permissions().showsAnswer && m_preferences.values().hidesAnswers && hidesAnswer() == goesForward) {
        m_revealed = goesForward ? std::optional(m_document->currentIndex()) : std::nullopt;
        followEditor();
    } else {
        m_document->setCurrentIndex(m_document->currentIndex() + direction);
    }
}

BoardEditor& Activity::editor() const
{
    return m_tab.documentEditor();
}

const Board& Activity::shownBoard() const
{
    return editor().board();
}

Remark Activity::remark() const
{
    return editor().toolset().remark ? editor().toolset().remark(editor()) : Remark{};
}

Undoable* Activity::history()
{
    return permissions().usesTools ? &editor().document() : nullptr;
}

} // namespace gridwright
