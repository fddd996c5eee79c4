#pragma once

#include "ui/model/recovery.h"

namespace gridwright {

class Workspace;

/// Has every page's unsaved work copied, and says on the page if that fails.
void keepCopies(Workspace& workspace, Recovery& recovery);
/// Opens what a dead program left, each document in a tab that offers to discard it.
void offerRecovered(Workspace& workspace, Recovery& recovery);

} // namespace gridwright
