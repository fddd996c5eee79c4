#pragma once

#include "core/grid/annotations.h"
#include "ui/editor/tools/toolset.h"

#include <QPointF>

class QWidget;

namespace gridwright {

class TabModel;
class Undoable;

struct Permissions {
    /// Whether the document may be typed in, pasted over, rearranged or reloaded.
    bool changesDocument = true;
    /// Whether the toolset's tools and commands work on the activity's editor.
    bool usesTools = true;
    /// Whether the answer may be on the screen, unless the user has hidden it.
    bool showsAnswer = true;
    /// Whether the answer is still to be found, so that no copy, file or key may give it away either.
    bool keepsAnswerSecret = false;
};

/// What an activity's panel asks of the side of the window.
struct PanelNeeds {
    /// It takes over a third of the window, as a listing does.
    bool isWide = false;
    /// The board's text gives way to it on a projector or a low screen.
    bool isTall = false;
    bool replacesText = false;
    /// It gets the keyboard in place of the board whenever its tab comes to the front.
    bool takesKeyboard = false;

    friend bool operator==(PanelNeeds, PanelNeeds) = default;
};

/// What a tab is doing. The defaults are those of plain editing, and each other activity overrides some.
class Activity : public QObject {
    Q_OBJECT

public:
    explicit Activity(TabModel& tab) : m_tab(tab) {}
    TabModel& tab() const { return m_tab; }

    /// The id of the menu entry that starts it.
    virtual QString id() const = 0;
    virtual Permissions permissions() const { return {}; }
    /// Makes the panel that takes the place of the answer, or returns null if the answer stays.
    virtual QWidget* makePanel(QWidget* /*parent*/) { return nullptr; }
    virtual PanelNeeds panelNeeds() const { return {}; }
    /// The editor that gets the pointer and the keys. A practice has its own, on the pupil's copy.
    virtual BoardEditor& editor() const;
    /// The board on the screen and in exported pictures, which need not be the document's.
    virtual const Board& shownBoard() const;
    virtual const Annotations* annotations() const { return nullptr; }
    /// Changes the overlays that the user chose, and adds whatever else the activity draws.
    virtual void adjustScene(Scene& /*scene*/) const {}
    /// A point of the board that the view keeps in sight. When there is none any more, the board is fitted
    /// again.
    virtual std::optional<QPointF> pointToFollow() const { return std::nullopt; }
    /// The tool that takes the place of the chosen one.
    virtual std::optional<ToolInfo> ownTool() { return std::nullopt; }
    virtual Remark remark() const;
    /// What Undo and Redo act on; null if there is nothing to undo in this activity.
    virtual Undoable* history();

    /// Hears that the document's current board has changed, and returns false if that ends the activity.
    virtual bool followBoard() { return true; }
    /// Takes Page Down (1) or Page Up (-1), and returns false if the tab should handle the key.
    virtual bool advance(int /*direction*/) { return false; }
    /// Takes Esc, and returns false if that is to end the activity.
    virtual bool dismiss() { return false; }
    /// The teaching activities speak of codes and coordinates, and so need the view that has them.
    virtual bool allowsWallsView() const { return false; }
    virtual bool needsWallsView() const { return false; }
    /// A pupil's copy of a task has nothing to go back to.
    virtual bool mayEnd() const { return true; }
    virtual bool endsOnToolChoice() const { return false; }
    /// Whether this activity waits while the other lasts, and then comes back.
    virtual bool resumesAfter(const Activity& /*other*/) const { return false; }

Q_SIGNALS:
    void changed();

private:
    TabModel& m_tab;
};

} // namespace gridwright
