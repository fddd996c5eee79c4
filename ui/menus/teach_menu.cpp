#include "ui/actions/clipboard.h"
#include "ui/actions/verdict_dock.h"
#include "ui/actions/worksheets.h"
#include "ui/files/examples.h"
#include "ui/menus/menus.h"
#include "ui/model/preferences.h"
#include "ui/support/messages.h"
#include "ui/teach/tutor.h"
#include "ui/workspace/workspace.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMenuBar>

namespace gridwright {
namespace {

struct TeachMenu {
    Q_DECLARE_TR_FUNCTIONS(TeachMenu)
};

/// Makes an action checkable, and keeps it in step with the current tab and the preferences.
void checkWhen(QAction* action, Workspace& workspace, const std::function<bool()>& isOn)
{
    action->setCheckable(true);
    const auto follow = [action, isOn] { action->setChecked(isOn()); };
    QObject::connect(action, &QAction::triggered, action, follow);
    QObject::connect(&workspace, &Workspace::stateChanged, action, follow);
    QObject::connect(&workspace.preferences(), &Preferences::changed, action, follow);
}

void showWhen(QAction* action, Workspace& workspace, const std::function<bool(const DocumentPage&)>& applies)
{
    QObject::connect(&workspace, &Workspace::stateChanged, action,
                     [action, &workspace, applies] { action->setVisible(applies(workspace.page())); });
}

void addSwitch(QMenu& menu, Workspace& workspace, const ActionInfo& info, bool Preferences::Values::* flag)
{
    Preferences& preferences = workspace.preferences();
    checkWhen(addCommand(menu, info,
                         [&preferences, flag] {
                             preferences.change(
                                 [flag](Preferences::Values& values) { values.*flag = !(values.*flag); });
                         }),
              workspace, [&preferences, flag] { return preferences.values().*flag; });
}

void addLessons(QMenu& menu, Workspace& workspace)
{
    for (const Kind kind : allKinds) {
        const Example lesson = lessonOf(kind);
        addCommand(menu, {"lesson-" + toQString(kindName(kind)), lesson.title, {}, toQString(kindName(kind))},
                   [&workspace, lesson] {
                       workspace.preferences().change(
                           [](Preferences::Values& values) { values.hidesAnswers = true; });
                       workspace.add(std::make_unique<Document>(listOf(lesson.loadAll()), lesson.title));
                   });
    }
}

void addSteps(QMenu& menu, Workspace& workspace)
{
    checkWhen(addCommand(menu, {"stepThrough", TeachMenu::tr("&Step Through"), {Qt::Key_F6}},
                         [&workspace] {
                             Tutor& tutor = workspace.page().tutor();
                             tutor.playback()
                                 ? tutor.stop()
                                 : tutor.stepThrough(
                                       *topicsOf(kindOf(workspace.page().document().board())).front());
                         }),
              workspace, [&workspace] { return workspace.page().tutor().playback() != nullptr; });

    QMenu& topics = *menu.addMenu(TeachMenu::tr("&Algorithm"));
    showWhen(topics.menuAction(), workspace,
             [](const DocumentPage& page) { return topicsOf(kindOf(page.document().board())).size() > 1; });
    for (const Topic& topic : allTopics()) {
        showWhen(addCommand(topics, {"topic-" + toQString(topic.id), toQString(topic.title)},
                            [&workspace, &topic] { workspace.page().tutor().stepThrough(topic); }),
                 workspace, [&topic](const DocumentPage& page) {
                     return kindOf(page.document().board()) == topic.kind;
                 });
    }

    const auto addControl = [&](const ActionInfo& info, void (*act)(Playback&)) {
        showWhen(addCommand(menu, info, [&workspace, act] { act(*workspace.page().tutor().playback()); }),
                 workspace, [](const DocumentPage& page) { return page.tutor().playback() != nullptr; });
    };
    addControl({"nextTopic", TeachMenu::tr("&Next Algorithm"), {Qt::SHIFT | Qt::Key_F6}},
               [](Playback& playback) {
                   const std::vector<const Topic*> all = topicsOf(playback.topic().kind);
                   const auto next = std::ranges::find(all, &playback.topic()) + 1;
                   playback.setTopic(next == all.end() ? *all.front() : **next);
               });
    addControl({"play", TeachMenu::tr("Pla&y or Pause"), {Qt::Key_F7}},
               [](Playback& playback) { playback.togglePlaying(); });
    addControl({"slower", TeachMenu::tr("Sl&ower"), {Qt::Key_BracketLeft}},
               [](Playback& playback) { playback.setSpeed(playback.speed() - 1); });
    addControl({"faster", TeachMenu::tr("Fas&ter"), {Qt::Key_BracketRight}},
               [](Playback& playback) { playback.setSpeed(playback.speed() + 1); });
    addControl({"firstStep", TeachMenu::tr("F&irst Step"), {Qt::CTRL | Qt::Key_Home}},
               [](Playback& playback) { playback.goTo(0); });
    addControl({"lastStep", TeachMenu::tr("Last St&ep"), {Qt::CTRL | Qt::Key_End}},
               [](Playback& playback) { playback.goTo(playback.count()); });
}

void addPractice(QMenu& menu, Workspace& workspace)
{
    const auto addTask = [&](const ActionInfo& info, Practice::Task task) {
        const auto isOn = [&workspace, task] {
            const Practice* practice = workspace.page().tutor().practice();
            return practice && practice->task() == task;
        };
        QAction* action = addCommand(menu, info, [&workspace, task, isOn] {
            Tutor& tutor = workspace.page().tutor();
            isOn() ? tutor.stop() : tutor.practise(task);
        });
        checkWhen(action, workspace, isOn);
        return action;
    };
    addTask({"predict", TeachMenu::tr("P&ractise: Predict the Answer"), {Qt::Key_F8}},
            Practice::Task::Predict);
    showWhen(
        addTask(
            {"drawFromStrings", TeachMenu::tr("Practise: &Draw from the Strings"), {Qt::SHIFT | Qt::Key_F8}},
            Practice::Task::Draw),
        workspace, [](const DocumentPage& page) { return kindOf(page.document().board()) == Kind::Maze; });
    showWhen(addCommand(menu, {"checkAttempt", TeachMenu::tr("&Check the Attempt"), {Qt::Key_F9}},
                        [&workspace] { workspace.page().tutor().practice()->mark(); }),
             workspace, [](const DocumentPage& page) { return page.tutor().practice() != nullptr; });
}

void addTesting(QMenu& menu, Workspace& workspace)
{
    auto* afterATest = new QActionGroup(&menu);
    const auto add = [&](const ActionInfo& info, void (VerdictDock::*act)()) {
        return addCommand(menu, info, [&workspace, afterATest, act] {
            VerdictDock& dock = VerdictDock::of(workspace);
            (dock.*act)();
            afterATest->setVisible(afterATest->isVisible() || dock.isVisible());
        });
    };
    add({"testProgram", TeachMenu::tr("Test a Progra&m…"), {Qt::CTRL | Qt::Key_T}},
        &VerdictDock::testProgram);
    add({"testFolder", TeachMenu::tr("Test a Folder of Sol&utions…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_T}},
        &VerdictDock::testFolder);
    afterATest->addAction(
        add({"testAgain", TeachMenu::tr("Test Again"), {Qt::CTRL | Qt::Key_F9}}, &VerdictDock::testAgain));
    afterATest->addAction(
        add({"exportVerdicts", TeachMenu::tr("Export the Verdicts…")}, &VerdictDock::exportCsv));
    afterATest->setVisible(false);
}

void addChecking(QMenu& menu, Workspace& workspace)
{
    const auto review = [&workspace] { return workspace.page().tutor().review(); };
    checkWhen(addCommand(menu, {"checkAnswer", TeachMenu::tr("Chec&k an Answer"), {Qt::CTRL | Qt::Key_K}},
                         [&workspace, review] {
                             if (review())
                                 workspace.page().tutor().stop();
                             else
                                 workspace.page().tutor().startReview();
                         }),
              workspace, [review] { return review() != nullptr; });

    QAction* copy = addCommand(
        menu, {"copyFindings", TeachMenu::tr("Copy the Findin&gs"), {Qt::CTRL | Qt::SHIFT | Qt::Key_K}},
        [&workspace] { copyFindings(workspace.page()); });
    showWhen(copy, workspace, [](const DocumentPage& page) { return page.tutor().review() != nullptr; });
    QObject::connect(&workspace, &Workspace::pageAdded, copy, [copy](const DocumentPage& page) {
        QObject::connect(&page, &DocumentPage::copyFindingsRequested, copy, &QAction::trigger);
    });

    addTesting(menu, workspace);
    QAction* watch = addCommand(
        menu, {"watchProgram", TeachMenu::tr("Watch the Program"), {Qt::CTRL | Qt::SHIFT | Qt::Key_W}},
        [review] { review()->setWatching(!review()->isWatching()); });
    watch->setCheckable(true);
    const auto follow = [watch, review] {
        watch->setVisible(review() && review()->solution());
        watch->setChecked(review() && review()->isWatching());
    };
    QObject::connect(&workspace, &Workspace::viewChanged, watch, follow);
    QObject::connect(&menu, &QMenu::aboutToShow, watch, follow);
}

} // namespace

void addTeachMenu(Bars bars, Workspace& workspace)
{
    QMenu& menu = *bars.menus.addMenu(TeachMenu::tr("&Teach"));
    addLessons(*menu.addMenu(TeachMenu::tr("&Lessons")), workspace);
    addCommand(menu, {"worksheet", TeachMenu::tr("&Worksheet…")},
               [&workspace] { makeWorksheet(workspace.page()); });

    menu.addSeparator();
    addSwitch(menu, workspace, {"present", TeachMenu::tr("&Present"), {Qt::Key_F5, Qt::SHIFT | Qt::Key_F5}},
              &Preferences::Values::isPresenting);
    addSwitch(menu, workspace, {"hideAnswers", TeachMenu::tr("&Hide Answers"), {Qt::Key_F4}},
              &Preferences::Values::hidesAnswers);
    addCommand(menu, {"forward", TeachMenu::tr("&Forward"), {Qt::Key_PageDown}},
               [&workspace] { workspace.page().tutor().goForward(); });
    addCommand(menu, {"back", TeachMenu::tr("&Back"), {Qt::Key_PageUp}},
               [&workspace] { workspace.page().tutor().goBack(); });

    menu.addSeparator();
    addSteps(menu, workspace);
    menu.addSeparator();
    addPractice(menu, workspace);
    menu.addSeparator();
    addChecking(menu, workspace);
}

} // namespace gridwright
