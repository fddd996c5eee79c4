#include "ui/editor/model/activity.h"

#include "ui/editor/activities/comparison.h"
#include "ui/editor/activities/walk.h"
#include "ui/editor/model/tab_model.h"
#include "ui/homework/review.h"
#include "ui/lessons/practice.h"
#include "ui/lessons/steps.h"
#include "ui/robot/robot_activity.h"

namespace gridwright {

std::vector<ActivityType> activityTypes()
{
    return {Walk::type(),
            Comparison::type(),
            Steps::type(),
            Practice::predictionType(),
            Practice::drawingType(),
            Review::type(),
            RobotActivity::type()};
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
