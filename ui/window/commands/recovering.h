#pragma once

#include <QStringList>

namespace gridwright {

class Recovery;
class TabView;

/// Opens what a dead program left, each document in a tab that offers to discard it.
void offerRecovered(TabView& tabs, Recovery& recovery, QStringList orphans);

} // namespace gridwright
