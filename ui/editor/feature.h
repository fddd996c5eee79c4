#pragma once

#include "ui/editor/menus/menu.h"

class QMainWindow;

namespace gridwright {

/// The places where features join the window.
struct FeaturePlaces {
    QMainWindow& window;
    TabView& tabs;
    /// The part of the File menu that prints.
    Menu printing;
    Menu teaching;
};

/// A part of the product that stands around the editor. It lives as long as the workspace does.
class Feature : public QObject {
public:
    /// Adds its menu entries and widgets. A change of language deletes those, and then calls this again.
    virtual void join(const FeaturePlaces& places) = 0;

    virtual bool hasUnsavedWork() const { return false; }
    /// Asks about that work before the window closes, and returns whether it may.
    virtual bool confirmClosing(TabPage& /*page*/) { return true; }
};

} // namespace gridwright
