#include "ui/lessons/lessons_feature.h"

#include "core/files/examples.h"
#include "core/support/messages.h"
#include "ui/editor/board/grid_view.h"
#include "ui/lessons/practice.h"
#include "ui/lessons/steps.h"

namespace gridwright {

namespace {

void fillLessonsMenu(const Menu& menu)
{
    menu->setObjectName("lessonsMenu");
    for (const Kind kind : allKinds) {
        const Example lesson = lessonOf(kind);
        const auto open = [&workspace = menu.tabs().workspace(), lesson](const TabPage& /*page*/) {
            workspace.preferences().change([](Preferences::Values& values) { values.hidesAnswers = true; });
            workspace.add(std::make_unique<Document>(listOf(lesson.loadAll()), lesson.title))
                .setView(Preferences::MazeView::CodesAndGraph);
        };
        menu.add({"lesson-" + toQString(kindName(kind)), lesson.title, {}, toQString(kindName(kind))}, open)
            .needsNoBoard();
    }
}

void keepView(const TabPage& page)
{
    Entry entry = page.document().entry();
    entry.slide = slideOf(page.tab());
    if (const GridView& view = page.view(); !view.isFitted()) {
        const QPointF centre = view.camera().toBoard(QRectF(view.viewport()->rect()).center());
        entry.slide->zoom = view.zoomPercent();
        entry.slide->centreX = centre.x();
        entry.slide->centreY = centre.y();
    }
    page.document().setEntry(Menus::tr("Keep the View"), std::move(entry));
    page.announce(Menus::tr("This board will now open with these overlays, this zoom and this step."));
}

void forgetView(const TabPage& page)
{
    Entry entry = page.document().entry();
    entry.slide.reset();
    page.document().setEntry(Menus::tr("Forget the View"), std::move(entry));
}

void fillPresentationMenu(const Menu& menu)
{
    menu.addSwitch({"present", Menus::tr("&Present"), {Qt::Key_F5, Qt::SHIFT | Qt::Key_F5}},
                   &Preferences::Values::isPresenting);
    menu.addSwitch({"hideAnswers", Menus::tr("&Hide Answers"), {Qt::Key_F4}},
                   &Preferences::Values::hidesAnswers)
        .needsNoBoard();
    menu.add({"forward", Menus::tr("&Forward"), {Qt::Key_PageDown}},
             [](const TabPage& page) { page.tab().advance(1); });
    menu.add({"back", Menus::tr("&Back"), {Qt::Key_PageUp}},
             [](const TabPage& page) { page.tab().advance(-1); });

    menu->addSeparator();
    // A step of a generator shows another maze, and is worth keeping all the same.
    const auto mayKeep = [](const TabModel& tab) {
        return mayChangeDocument(tab) || tab.activityAs<Steps>();
    };
    menu.add({"keepView", Menus::tr("&Keep This View with the Board")}, keepView)
        .enabledIf([mayKeep](const TabModel& tab) { return mayKeep(tab) && !tab.isInWallsView(); });
    menu.add({"forgetView", Menus::tr("F&orget the Kept View")}, forgetView)
        .enabledIf([mayKeep](const TabModel& tab) { return mayKeep(tab) && tab.document().entry().slide; });
}

void fillStepsMenu(const Menu& menu)
{
    menu.addActivity({"stepThrough", Menus::tr("&Step Through"), {Qt::Key_F6}}, &TabModel::turnTo<Steps>);
    menu.addFor<Steps>({"nextTopic", Menus::tr("&Next Algorithm"), {Qt::SHIFT | Qt::Key_F6}},
                       [](Steps& steps) { steps.setTopic(topicAfter(steps.topic(), steps.shownBoard())); });
    const auto add = [&menu](const ActionInfo& info, void (*act)(Playback&)) {
        menu.addFor<Steps>(info, [act](Steps& steps) { act(steps.playback()); });
    };
    add({"play", Menus::tr("Pla&y or Pause"), {Qt::Key_F7}},
        [](Playback& playback) { playback.togglePlaying(); });
    add({"slower", Menus::tr("S&lower"), {Qt::Key_BracketLeft}},
        [](Playback& playback) { playback.setSpeed(playback.speed() - 1); });
    add({"faster", Menus::tr("&Faster"), {Qt::Key_BracketRight}},
        [](Playback& playback) { playback.setSpeed(playback.speed() + 1); });
    add({"firstStep", Menus::tr("F&irst Step"), {Qt::CTRL | Qt::Key_Home}},
        [](Playback& playback) { playback.goTo(0); });
    add({"lastStep", Menus::tr("Last St&ep"), {Qt::CTRL | Qt::Key_End}},
        [](Playback& playback) { playback.goTo(playback.lastStep()); });

    menu->addSeparator();
    for (const Topic& topic : allTopics()) {
        if (std::ranges::count(allTopics(), topic.kind, &Topic::kind) > 1)
            menu.add({"topic-" + toQString(topic.id), toQString(topic.title)},
                     [&topic](const TabPage& page) { page.tab().turnTo<Steps>().setTopic(topic); })
                .shownIf([&topic](const TabModel& tab) { return topic.suits(tab.document().board()); });
    }
}

void fillPracticeMenu(const Menu& menu)
{
    const auto add = [&menu](const ActionInfo& info, Task task) {
        const auto start = [task](TabModel& tab) {
            if (const Status possible = checkPractice(task, tab.document().board()))
                tab.startActivity(std::make_unique<Practice>(tab, task));
            else
                Q_EMIT tab.announced(toSentence(possible.error()));
        };
        menu.addActivity(info, start).shownIf([task](const TabModel& tab) {
            return suits(task, tab.document().board());
        });
    };
    add({"predict", Menus::tr("&Predict the Answer"), {Qt::Key_F8}}, Task::Answer);
    add({"drawFromStrings", Menus::tr("&Draw from the Strings"), {Qt::SHIFT | Qt::Key_F8}}, Task::Draw);
    menu.addFor<Practice>({"checkAttempt", Menus::tr("&Check the Attempt"), {Qt::Key_F9}}, &Practice::mark);
}

} // namespace

LessonsFeature::LessonsFeature(Workspace& workspace)
{
    connect(&workspace, &Workspace::changed, this,
            [this, &workspace] { m_slides.follow(workspace.current()); });
}

void LessonsFeature::join(const FeaturePlaces& places)
{
    fillLessonsMenu(places.teaching.submenu(Menus::tr("&Lessons")));
    fillPresentationMenu(places.teaching.submenu(Menus::tr("&Presentation")));
    fillStepsMenu(places.teaching.submenu(Menus::tr("&Algorithms")));
    fillPracticeMenu(places.teaching.submenu(Menus::tr("Pra&ctice")));
}

} // namespace gridwright
