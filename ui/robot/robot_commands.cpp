#include "ui/editor/model/tab_model.h"
#include "ui/robot/robot_activity.h"

namespace gridwright {

ActivityType RobotActivity::type()
{
    const auto make = [](TabModel& tab) -> Result<std::unique_ptr<Activity>> {
        if (!canShow(tab.document().board()))
            return failure(Message::tr(
                "the window runs a robot in mazes of up to 1024×1024 cells; 'gridwright robot' takes any"));
        return std::make_unique<RobotActivity>(tab);
    };
    ActivityType type{"robot", tr("Robot"), Qt::Key_F12, make,
                      [](const TabModel& tab) { return tab.kind() == Kind::Maze; }};
    const auto add = [&type](const QString& id, const QString& text, const QKeySequence& key,
                             const std::function<void(RobotActivity&)>& act) -> ActivityCommand& {
        ActivityCommand& command = type.commands.emplace_back(commandOf<RobotActivity>(id, text, key, act));
        command.group = menuTitle();
        return command;
    };
    const auto holds = [](bool (RobotActivity::*test)() const) {
        return [test](const TabModel& tab) {
            const auto* robot = tab.activityAs<RobotActivity>();
            return robot && (robot->*test)();
        };
    };
    add("runRobot", tr("&Run or Pause"), Qt::Key_F7, &RobotActivity::togglePlaying);
    add("stopRobot", tr("&Stop"), Qt::SHIFT | Qt::Key_F7, &RobotActivity::stop);
    add("slowerRobot", tr("S&lower"), Qt::ALT | Qt::Key_Minus,
        [](RobotActivity& robot) { robot.player().setSpeed(robot.player().speed() - 1); });
    add("fasterRobot", tr("&Faster"), Qt::ALT | Qt::Key_Equal,
        [](RobotActivity& robot) { robot.player().setSpeed(robot.player().speed() + 1); });
    add("checkRobot", tr("&Check on All Fields"), Qt::CTRL | Qt::Key_F7, &RobotActivity::check);
    add("driveRobot", tr("&Drive by Hand"), Qt::SHIFT | Qt::Key_F12, [](RobotActivity& robot) {
        robot.setDriving(!robot.isDriving());
    }).isChecked = holds(&RobotActivity::isDriving);
    add("writeMoves", tr("&Write the Moves as the Program"), {}, &RobotActivity::writeMoves).isShown =
        holds(&RobotActivity::hasMoves);
    add("editSolution", tr("Show the T&eacher's Solution"), {}, [](RobotActivity& robot) {
        robot.setEditsSolution(!robot.editsSolution());
    }).isChecked = holds(&RobotActivity::editsSolution);
    return type;
}

} // namespace gridwright
