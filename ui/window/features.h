#pragma once

#include "ui/editor/feature.h"

namespace gridwright {

/// The one table of features, in the order of their menu entries.
std::vector<std::unique_ptr<Feature>> makeFeatures(Workspace& workspace);

} // namespace gridwright
