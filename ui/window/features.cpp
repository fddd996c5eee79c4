#include "ui/book/book_feature.h"
#include "ui/homework/homework_feature.h"
#include "ui/lessons/lessons_feature.h"
#include "ui/robot/robot_feature.h"
#include "ui/window/main_window.h"

namespace gridwright {

std::vector<std::unique_ptr<Feature>> makeFeatures(Workspace& workspace)
{
    std::vector<std::unique_ptr<Feature>> features;
    features.push_back(std::make_unique<LessonsFeature>(workspace));
    features.push_back(std::make_unique<BookFeature>());
    features.push_back(std::make_unique<RobotFeature>(workspace));
    features.push_back(std::make_unique<HomeworkFeature>(workspace));
    return features;
}

} // namespace gridwright
