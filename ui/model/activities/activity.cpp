#include "ui/model/activities/activity.h"

#include "ui/model/activities/comparison.h"
#include "ui/model/activities/practice.h"
#include "ui/model/activities/review.h"
#include "ui/model/activities/robot_activity.h"
#include "ui/model/activities/steps.h"
#include "ui/model/activities/walk.h"
#include "ui/model/tab_model.h"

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
