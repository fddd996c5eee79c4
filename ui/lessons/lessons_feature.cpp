#include "core/files/examples.h"
#include "ui/editor/commands/commands.h"
#include "ui/editor/menus/menus.h"
#include "ui/homework/review.h"

namespace gridwright {
namespace {

void addLessons(const Menu& menu)
{
    for (const Kind kind : allKinds) {
        const Example lesson = lessonOf(kind);
        menu.add({"lesson-" + toQString(kindName(kind)), lesson.title, {}, toQString(kindName(kind))},
                 [&workspace = menu.tabs().workspace(), lesson](const TabPage& /*page*/) {
                     workspace.preferences().change(
                         [](Preferences::Values& values) { values.hidesAnswers = true; });
                     workspace.add(std::make_unique<Document>(listOf(lesson.loadAll()), lesson.title))
                         .setOwnView(Preferences::MazeView::Exercise);
                 });
    }
    menu.add(
        {"robotTasks", robotTasks().title}, [&workspace = menu.tabs().workspace()](const TabPage& /*page*/) {
            workspace.add(std::make_unique<Document>(listOf(robotTasks().loadAll()), robotTasks().title));
        });
}

void addTesting(const Menu& teach)
{
    TabView& tabs = teach.tabs();
    const Grading& grading = tabs.workspace().grading();
    const auto on = [&tabs](void (*command)(TabView&)) {
        return [&tabs, command](const TabPage& /*page*/) { command(tabs); };
    };
    const auto hasTested = [&grading](const TabModel& /*tab*/) { return grading.rowCount() > 0; };
    const auto isDone = [&grading](const TabModel& /*tab*/) {
        return !grading.isRunning() && grading.reports().size() == grading.rowCount();
    };
    teach.add({"testProgram", Menus::tr("Test a Program…"), {Qt::CTRL | Qt::Key_T}}, on(testProgram));
    teach.add({"testAgain", Menus::tr("Test Again"), {Qt::CTRL | Qt::Key_F9}}, on(testAgain))
        .shownIf(hasTested);

    const Menu menu = teach.submenu(Menus::tr("Ho&mework"));
    menu.add({"assignment", Menus::tr("&Write a Homework…")}, writeAssignment);
    menu.add({"testFolder", Menus::tr("Mark a &Folder…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_T}},
             on(markFolder));
    menu.add({"testArchive", Menus::tr("Mark an &Archive…")}, on(markArchive));
    menu->addSeparator();
    menu.add({"changeMark", Menus::tr("&Mark and Comment…"), {Qt::CTRL | Qt::Key_F2}}, on(changeMark))
        .shownIf(hasTested)
        .enabledIf(
            [&grading](const TabModel& /*tab*/) { return grading.reports().contains(grading.currentRow()); });
    menu.add({"changeMarking", Menus::tr("&Scale and Options…")}, on(changeMarking)).shownIf(hasTested);
    menu.add({"exportGradebook", Menus::tr("Save the &Gradebook…")}, on(exportGradebook))
        .shownIf(hasTested)
        .enabledIf(isDone);
    menu.add({"exportFeedback", Menus::tr("Save Each &Pupil's Feedback…")}, on(exportFeedback))
        .shownIf(hasTested)
        .enabledIf(isDone);
    menu.add({"exportVerdicts", Menus::tr("Save All the &Verdicts…")}, on(exportVerdicts))
        .shownIf(hasTested)
        .enabledIf(isDone);
}

} // namespace

void addActivities(const Menu& menu, bool areTeaching)
{
    bool startsSection = true;
    for (const ActivityType& type : activityTypes()) {
        if (type.isTeaching != areTeaching)
            continue;
        if (std::exchange(startsSection, !type.commands.empty()))
            menu->addSeparator();
        const auto isCurrent = [id = type.id](const TabModel& tab) { return tab.activity().id() == id; };
        const auto toggle = [id = type.id, isCurrent](const TabPage& page) {
            isCurrent(page.tab()) ? page.tab().endActivity() : page.tab().startActivity(id);
        };
        menu.add({type.id, type.text, {type.key}}, toggle).shownIf(type.isOffered).checkedIf(isCurrent);
        for (const ActivityCommand& command : type.commands) {
            menu.submenu(command.group)
                .add({command.id, command.text, {command.key}},
                     [run = command.run](const TabPage& page) { run(page.tab()); })
                .shownIf(command.isShown)
                .checkedIf(command.isChecked);
        }
    }
}

void fillTeachMenu(const Menu& menu)
{
    addLessons(menu.submenu(Menus::tr("&Lessons")));
    menu.add({"worksheet", Menus::tr("&Worksheet…")}, makeWorksheet);
    menu->addSeparator();
    menu.addSwitch({"present", Menus::tr("&Present"), {Qt::Key_F5, Qt::SHIFT | Qt::Key_F5}},
                   &Preferences::Values::isPresenting);
    menu.addSwitch({"hideAnswers", Menus::tr("&Hide Answers"), {Qt::Key_F4}},
                   &Preferences::Values::hidesAnswers);
    menu.add({"forward", Menus::tr("&Forward"), {Qt::Key_PageDown}},
             [](const TabPage& page) { page.tab().advance(1); });
    menu.add({"back", Menus::tr("&Back"), {Qt::Key_PageUp}},
             [](const TabPage& page) { page.tab().advance(-1); });
    menu.add({"endActivity", Menus::tr("Back to Editing")},
             [](const TabPage& page) { page.tab().endActivity(); })
        .shownIf([](const TabModel& tab) { return tab.activity().id() != "edit"; });
    addActivities(menu, true);
    addRobotCommands(menu);
    menu.add({"copyFindings", Menus::tr("Copy the Findin&gs"), {Qt::CTRL | Qt::SHIFT | Qt::Key_K}},
             copyFindings)
        .shownIf(&TabModel::activityAs<Review>);
    addTesting(menu);
}

} // namespace gridwright
