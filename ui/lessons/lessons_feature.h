#pragma once

#include "ui/editor/feature.h"
#include "ui/lessons/slides.h"

namespace gridwright {

/// The ready lessons, presenting, stepping through an algorithm, and practice.
class LessonsFeature : public Feature {
public:
    explicit LessonsFeature(Workspace& workspace);

    void join(const FeaturePlaces& places) override;

private:
    SlideFollower m_slides;
};

} // namespace gridwright
