#include "ui/robot/robot_feature.h"

#include "core/files/examples.h"
#include "ui/editor/board/grid_view.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/model/recent_files.h"
#include "ui/robot/consent.h"
#include "ui/robot/program_editor.h"
#include "ui/robot/robot_activity.h"
#include "ui/robot/task_dialog.h"

#include <QDir>
#include <QFileDialog>

namespace gridwright {
namespace {

RobotActivity& robotOf(const TabPage& page)
{
    return *page.tab().activityAs<RobotActivity>();
}

void openProgram(TabPage& page, const QString& path)
{
    if (const Status opened = path.isEmpty() ? Status() : robotOf(page).open(path); !opened)
        page.report(Menus::tr("%1 was not opened.").arg(QFileInfo(path).fileName()), opened.error());
}

void saveProgram(TabPage& page)
{
    const RobotProgram program = robotOf(page).program();
    const bool isKumir = program.language == RobotLanguage::Kumir;
    const std::optional<QString> path =
        askPathToWrite(&page, Menus::tr("Save the Program"),
                       QDir(recentFolder()).filePath(Menus::tr("program") + (isKumir ? ".kum" : ".py")));
    if (!path)
        return;
    // KuMir takes a file without the mark for UTF-16.
    if (const Status written = writeFile(*path, encodeText(program.text, {.hasByteOrderMark = isKumir})))
        page.announce(Menus::tr("Saved %1.").arg(QFileInfo(*path).fileName()));
    else
        page.report(Menus::tr("%1 was not saved.").arg(QFileInfo(*path).fileName()), written.error());
}

void chooseFields(TabPage& page)
{
    Sandbox& sandbox = robotOf(page).sandbox();
    if (page.document().task().solution.language != RobotLanguage::Kumir && !obtainConsent(&page, sandbox))
        return;
    TaskDialog dialog(page.document(), sandbox, page.tab().preferences().theme(), &page);
    if (dialog.ask())
        page.document().setTask(Menus::tr("Choose Fields"), dialog.task());
}

void addField(const TabPage& page)
{
    Document& document = page.document();
    document.splice(
        Menus::tr("Add a Field"), document.currentIndex() + 1, 0,
        {{document.board(), document.entry().caption, {}, StoredTask({.continuesPrevious = true})}});
}

void addRunCommands(const Menu& menu)
{
    using Robot = RobotActivity;
    menu.addFor<Robot>({"runRobot", Menus::tr("&Run or Pause"), {Qt::Key_F7}}, &Robot::togglePlaying);
    menu.addFor<Robot>({"stopRobot", Menus::tr("&Stop"), {Qt::SHIFT | Qt::Key_F7}}, &Robot::stop);
    menu.addFor<Robot>({"slowerRobot", Menus::tr("S&lower"), {Qt::ALT | Qt::Key_Minus}},
                       [](Robot& robot) { robot.player().setSpeed(robot.player().speed() - 1); });
    menu.addFor<Robot>({"fasterRobot", Menus::tr("&Faster"), {Qt::ALT | Qt::Key_Equal}},
                       [](Robot& robot) { robot.player().setSpeed(robot.player().speed() + 1); });
    menu.addFor<Robot>({"checkRobot", Menus::tr("&Check on All Fields"), {Qt::CTRL | Qt::Key_F7}},
                       &Robot::check);

    menu->addSeparator();
    const auto holds = [](bool (Robot::*test)() const) {
        return [test](const TabModel& tab) { return (tab.activityAs<Robot>()->*test)(); };
    };
    const auto toggleDriving = [](const TabPage& page) {
        robotOf(page).setDriving(!robotOf(page).isDriving());
        page.view().setFocus();
    };
    menu.add({"driveRobot", Menus::tr("&Drive by Hand"), {Qt::SHIFT | Qt::Key_F12}}, toggleDriving)
        .shownIf(&TabModel::activityAs<Robot>)
        .checkedIf(holds(&Robot::isDriving));
    menu.addFor<Robot>({"writeMoves", Menus::tr("&Write the Moves as the Program")}, &Robot::writeMoves)
        .enabledIf(holds(&Robot::hasMoves));
    menu.addFor<Robot>({"editSolution", Menus::tr("Show the T&eacher's Solution")},
                       [](Robot& robot) { robot.setEditsSolution(!robot.editsSolution()); })
        .checkedIf(holds(&Robot::editsSolution));
}

void addProgramCommands(const Menu& menu)
{
    const auto add = [&menu](const QString& id, const QString& text, const QList<QKeySequence>& keys,
                             const Menu::PageCommand& run) {
        menu.add({id, text, keys}, run).shownIf(&TabModel::activityAs<RobotActivity>);
    };
    add("breakpoint", Menus::tr("Set or Clear a &Breakpoint"), {Qt::CTRL | Qt::Key_F8},
        [](const TabPage& page) {
            auto* editor = page.findChild<ProgramEditor*>();
            editor->toggleBreakpoint(editor->caretLine());
        });
    add("switchFocus", Menus::tr("Go Between Program and Field"), {Qt::CTRL | Qt::Key_F12},
        [](const TabPage& page) {
            if (page.view().hasFocus())
                page.findChild<ProgramEditor*>()->setFocus();
            else
                page.view().setFocus();
        });
    menu->addSeparator();
    add("openProgram", Menus::tr("&Open a Program…"), {}, [](TabPage& page) {
        openProgram(page, QFileDialog::getOpenFileName(&page, Menus::tr("Open a Program"), recentFolder()));
    });
    add("openSolver", Menus::tr("Open a &Micromouse Solver's Folder…"), {}, [](TabPage& page) {
        openProgram(page,
                    QFileDialog::getExistingDirectory(&page, Menus::tr("Open a Program"), recentFolder()));
    });
    add("saveProgram", Menus::tr("Save the &Program As…"), {}, saveProgram);
    menu->addSeparator();
    add("robotTask", Menus::tr("Fields of the &Task…"), {}, chooseFields);
    add("addField", Menus::tr("&Add a Field to the Task"), {}, addField);
}

} // namespace

RobotFeature::RobotFeature(Workspace& workspace)
{
    connect(&workspace, &Workspace::tabAdded, this, [](TabModel& tab) {
        if (const RobotTask& task = tab.document().task();
            !task.program.text.empty() || !task.solution.text.empty())
            RobotActivity::startIn(tab);
    });
}

void RobotFeature::join(const FeaturePlaces& places)
{
    places.teaching->addSeparator();
    const Menu menu = places.teaching.submenu(Menus::tr("&Robot"));
    menu.addActivity({"robot", Menus::tr("Pro&gram the Robot"), {Qt::Key_F12}}, RobotActivity::startIn)
        .shownIf(showsMaze);
    menu.add({"robotTasks", robotTasks().title},
             [&workspace = places.tabs.workspace()](const TabPage& /*page*/) {
                 workspace.add(
                     std::make_unique<Document>(listOf(robotTasks().loadAll()), robotTasks().title));
             })
        .needsNoBoard();
    menu->addSeparator();
    addRunCommands(menu);
    addProgramCommands(menu);
}

} // namespace gridwright
