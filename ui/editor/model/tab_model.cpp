#include "ui/editor/model/tab_model.h"

#include "core/maze/entrances.h"

namespace gridwright {
namespace {

class Edit : public Activity {
public:
    using Activity::Activity;
    QString id() const override { return "edit"; }
    bool allowsDesignView() const override { return true; }
};

} // namespace

TabModel::TabModel(std::unique_ptr<Document> document, Preferences& preferences, CommandQueue& commands)
    : m_document(std::move(document)),
      m_preferences(preferences),
      m_commands(commands),
      m_editor(std::make_unique<BoardEditor>(*this, *m_document)),
      m_activity(std::make_unique<Edit>(*this)),
      m_revision(m_document->revision())
{
    connect(m_editor.get(), &BoardEditor::changed, this, &TabModel::followEditor);
    // Somebody who is sent a maze to solve should not meet its codes first.
    if (const auto* maze = std::get_if<Maze>(&m_document->board());
        maze && preferences.values().mazeView == Preferences::MazeView::Unchosen && doorsOf(*maze).in
        && doorsOf(*maze).out)
        m_ownView = Preferences::MazeView::Design;
}

void TabModel::startActivity(const QString& id)
{
    if (m_waiting && m_waiting->id() == id)
        endActivity();
    if (m_activity->id() == id)
        return;
    editor().cancelGesture();
    const std::vector<ActivityType> types = activityTypes();
    if (Result<std::unique_ptr<Activity>> made =
            std::ranges::find(types, id, &ActivityType::id)->make(*this)) {
        connect(made->get(), &Activity::changed, this, &TabModel::changed);
        setActivity(std::move(*made));
    } else {
        Q_EMIT announced(toSentence(made.error()));
    }
}

void TabModel::endActivity()
{
    if (m_activity->id() == "edit")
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
    return !permissions().showsAnswer || (m_preferences.values().hidesAnswers && !m_revealed);
}

bool TabModel::mayDesign() const
{
    return kind() == Kind::Maze && m_activity->allowsDesignView() && !m_document->entry().draft;
}

bool TabModel::isDesigning() const
{
    using MazeView = Preferences::MazeView;
    if (m_activity->needsDesignView())
        return true;
    return mayDesign()
           && (m_ownView == MazeView::Unchosen ? m_preferences.values().mazeView : m_ownView)
                  == MazeView::Design;
}

void TabModel::setOwnView(Preferences::MazeView view)
{
    m_ownView = view;
    Q_EMIT changed();
}

void TabModel::chooseView(Preferences::MazeView view)
{
    m_ownView = view;
    m_preferences.change([view](Preferences::Values& values) { values.mazeView = view; });
    setOwnView(Preferences::MazeView::Unchosen);
}

void TabModel::setTracing(std::shared_ptr<const QImage> picture)
{
    m_tracing = std::move(picture);
    Q_EMIT changed();
}

Scene TabModel::scene() const
{
    const Preferences::Values& chosen = m_preferences.values();
    Overlays shown = chosen.overlays;
    shown.answer = chosen.showsAnswer[static_cast<std::size_t>(kind())];
    if (isDesigning()) {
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
                .look = {isDesigning() ? Look::Style::Design : Look::Style::Exercise},
                .tracing = m_tracing.get(),
                .selectedCells = state.cells};
    const auto* maze = std::get_if<Maze>(&editor().board());
    scene.showsBreaches = maze && maze->marks().isForContest && mayDesign() && !hidesAnswer();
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

} // namespace gridwright
