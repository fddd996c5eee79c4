#pragma once

#include "ui/editor/feature.h"

namespace gridwright {

/// A pupil's robot, with its program, its run and its task.
class RobotFeature : public Feature {
public:
    explicit RobotFeature(Workspace& workspace);

    void join(const FeaturePlaces& places) override;
};

} // namespace gridwright
