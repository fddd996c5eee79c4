#pragma once

#include <QList>

#include <functional>

namespace gridwright {

class TabPage;
class TabView;

/// Runs once the work is safe: saved, or given up by its owner. It does not run if the user cancels.
using WhenSafe = std::function<void()>;

/// Writes back in the form that the file had, unless that would drop something.
void save(TabPage& page, const WhenSafe& then = {});
void saveAs(TabPage& page, const WhenSafe& then = {});

/// Whether closing the page would lose something that its file does not hold.
bool hasUnsavedWork(const TabPage& page);
/// Asks about the unsaved work of each page in turn.
void confirmClosing(TabView& tabs, QList<TabPage*> pages, const WhenSafe& then);

} // namespace gridwright
