#include "ui/robot/robot_feature.h"

#include "core/files/examples.h"
#include "core/files/native_format.h"
#include "core/maze/border.h"
#include "core/robot/exam/turning.h"
#include "core/support/messages.h"
#include "ui/editor/board/grid_view.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/dialogs/form_dialog.h"
#include "ui/editor/model/recent_files.h"
#include "ui/robot/program_editor.h"
#include "ui/robot/robot_activity.h"
#include "ui/robot/unknowns_dialog.h"

#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QRegularExpression>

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

void turnTask(Variant variant, TabPage& page)
{
    Document& document = page.document();
    const Entries fields = document.taskFields();
    Result<std::vector<Entry>> turned = variant.ofTask(fields);
    if (turned)
        document.splice(Menus::tr("Turn the Task"), document.taskIndex(), static_cast<int>(fields.size()),
                        listOf(std::move(*turned)));
    else
        page.report(Menus::tr("The task was not turned."), turned.error());
}

/// Writes a copy of the document that is named after the pupil.
void handIn(TabPage& page)
{
    static const QRegularExpression forbidden(R"([\x00-\x1F<>:"/\\|?*]|^[. ]+)");
    FormDialog dialog(Menus::tr("Hand In"), &page);
    const QLineEdit* name = dialog.addText(Menus::tr("Your first and last &name:"));
    const auto fileStem = [name] { return name->text().remove(forbidden).simplified(); };
    QObject::connect(&dialog, &FormDialog::edited, &dialog, [&] { dialog.allowOk(!fileStem().isEmpty()); });
    dialog.allowOk(false);
    if (!dialog.ask())
        return;

    Document& document = page.document();
    const QDir folder(document.file().path.isEmpty() ? recentFolder()
                                                     : QFileInfo(document.file().path).path());
    const std::optional<QString> path =
        askPathToWrite(&page, Menus::tr("Hand In"), folder.filePath(fileStem() + ".gridwright"));
    if (!path)
        return;
    DocumentFile file = newFile(*path, nativeFormat());
    const Result<Encoded> encoded = encodeBoards(spanOf(document.entries()), file);
    if (const Status written = encoded ? writeFile(*path, encoded->bytes) : failure(encoded); !written) {
        page.report(Menus::tr("%1 was not saved.").arg(QFileInfo(*path).fileName()), written.error());
        return;
    }
    file.stamp = stampOf(*path);
    document.markSaved(file);
    page.banner().say(Notice::Tone::Information,
                      Menus::tr("Send the file %1 to your teacher.").arg(QDir::toNativeSeparators(*path)));
}

void newRobotField(Workspace& workspace)
{
    Maze field = borderedMaze({14, 9});
    field.marks().start = Cell{2, 6};
    RobotActivity::startIn(workspace.addBoard(field));
}

bool isTeachersTask(const TabModel& tab)
{
    return tab.activityAs<RobotActivity>() && !tab.activityAs<RobotActivity>()->isPupils();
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
    menu.addFor<Robot>({"resetMouse", Menus::tr("Reset the Micromouse")},
                       [](Robot& robot) { robot.player().pressReset(); })
        .shownIf([](const TabModel& tab) {
            return tab.activityAs<Robot>() && tab.activityAs<Robot>()->hasReset();
        });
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
        .shownIf(isTeachersTask)
        .checkedIf(holds(&Robot::editsSolution));
}

void addProgramCommands(const Menu& menu)
{
    const auto add = [&menu](const QString& id, const QString& text, const QList<QKeySequence>& keys,
                             const Menu::PageCommand& run) {
        menu.add({id, text, keys}, run).shownIf(&TabModel::activityAs<RobotActivity>);
    };
    add("insertCommand", Menus::tr("Insert a Command…"), {Qt::CTRL | Qt::Key_Space},
        [](const TabPage& page) { page.findChild<ProgramEditor*>()->offerPhrases(); });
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
}

void addTaskCommands(const Menu& menu)
{
    menu.add({"handIn", Menus::tr("&Hand In…")}, handIn).shownIf([](const TabModel& tab) {
        return tab.activityAs<RobotActivity>() && !isTeachersTask(tab);
    });
    menu.add({"robotTask", Menus::tr("&Unknowns of the Task…")}, stateUnknowns).shownIf(isTeachersTask);
    menu.add({"addField", Menus::tr("&Add a Field to the Task")}, addField).shownIf(isTeachersTask);
    menu.add({"turnTask", Menus::tr("&Turn the Task")},
             std::bind_front(turnTask, Variant{Variant::turnedRight}))
        .shownIf(isTeachersTask);
    menu.add({"mirrorTask", Menus::tr("M&irror the Task")},
             std::bind_front(turnTask, Variant{Variant::mirrored}))
        .shownIf(isTeachersTask);
}

} // namespace

RobotFeature::RobotFeature(Workspace& workspace)
{
    connect(&workspace, &Workspace::tabAdded, this, [](TabModel& tab) {
        if (const RobotTask& task = tab.document().task();
            !task.program.text.empty() || !task.solution.text.empty() || !task.checks.empty())
            RobotActivity::startIn(tab);
    });
}

void RobotFeature::join(const FeaturePlaces& places)
{
    places.teaching->addSeparator();
    const Menu menu = places.teaching.submenu(Menus::tr("&Robot"));
    menu.addActivity({"robot", Menus::tr("Pro&gram the Robot"), {Qt::Key_F12}}, RobotActivity::startIn)
        .shownIf(showsSquareMaze);
    Workspace& workspace = places.tabs.workspace();
    menu.add({"newRobotField", Menus::tr("&New Field for the Robot")},
             [&workspace](const TabPage& /*page*/) { newRobotField(workspace); })
        .needsNoBoard();
    for (const auto& [id, tasks] : {std::pair("robotTasks", robotTasks()), {"examTasks", examTasks()}}) {
        menu.add({id, tasks.title},
                 [&workspace, example = tasks](const TabPage& /*page*/) {
                     workspace.add(std::make_unique<Document>(listOf(example.loadAll()), example.title));
                 })
            .needsNoBoard();
    }
    menu->addSeparator();
    addRunCommands(menu);
    addProgramCommands(menu);
    addTaskCommands(menu);
}

} // namespace gridwright
