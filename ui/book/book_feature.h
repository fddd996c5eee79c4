#pragma once

#include "ui/editor/feature.h"

namespace gridwright {

/// Booklets and worksheets.
class BookFeature : public Feature {
public:
    void join(const FeaturePlaces& places) override;
};

} // namespace gridwright
