#pragma once

#include "core/grid/symmetry.h"
#include "ui/editor/tools/tool.h"

#include <QCoreApplication>
#include <QKeySequence>

#include <memory>

// The tables from which the Board and View menus, the toolbar and the palette are made.
namespace gridwright {

class BoardEditor;

/// Where an action has a button, beside its place in a menu.
enum class ButtonPlacement { MenuOnly, Toolbar, MarksButton, ToolPalette };

struct ArrowKey {
    Direction way;
    int stride = 1;
    /// Where a cell has two sides that face this way, Shift takes the other.
    bool isShiftHeld = false;
};

/// Tells whether a tool or a command is offered for a board of its kind. Without one, it always is.
using BoardCondition = std::function<bool(const Board&)>;

inline bool holdsFor(const BoardCondition& condition, const Board& board)
{
    return !condition || condition(board);
}

struct ToolInfo {
    /// The tool may depend on what the pointer is on.
    using Maker = std::function<std::unique_ptr<Tool>(BoardEditor&, const Pointer&)>;

    QString id{};
    QString text{};
    QString icon{};
    QKeySequence key{};
    ButtonPlacement placement = ButtonPlacement::Toolbar;
    /// The status line shows this while the pointer is on nothing.
    QString help{};
    /// If this is empty, the pointer does nothing.
    Maker make{};
    /// The command that a click runs on the cell.
    QString commandId{};
    /// Takes an arrow key, and returns false if that is to move the cursor as usual.
    std::function<bool(BoardEditor&, ArrowKey)> step{};
    /// Hears that the cursor has moved from a cell with Shift held.
    std::function<void(BoardEditor&, Cell from)> extend{};
    /// Takes the Enter key.
    std::function<void(BoardEditor&)> activate{};
    BoardCondition isOffered{};
};

template <class T>
ToolInfo::Maker makerOf(const auto&... arguments)
{
    return [arguments...](BoardEditor& /*editor*/, const Pointer& /*pointer*/) {
        return std::make_unique<T>(arguments...);
    };
}

struct EditCommand {
    using Action = std::function<void(BoardEditor&)>;

    QString id;
    QString text;
    QList<QKeySequence> keys{};
    /// This is empty for a command that opens a dialog, which `showBoardDialog` finds by the id.
    Action run{};
    /// The submenu that it stands in.
    QString group{};
    bool (*isEnabled)(const BoardEditor&) = nullptr;
    ButtonPlacement placement = ButtonPlacement::MenuOnly;
    /// What its button shows.
    QString icon{};
    QString buttonText{};
    /// The tool that it also picks.
    QString toolId{};
    /// Whether a line goes above it.
    bool startsSection = false;
    std::function<bool(const BoardEditor&)> isChecked{};
    /// Any other command is in the Board menu.
    bool isInEditMenu = false;
    BoardCondition isOffered{};
};

/// The action that edits the cell at the keyboard cursor.
EditCommand::Action atCursor(const std::function<void(Board&, Cell)>& edit);

struct OverlayInfo {
    QString id;
    QString text;
    QKeySequence key;
    bool Overlays::* flag;
    /// The overlay that would hide it, and goes off when this one comes on.
    bool Overlays::* rival = nullptr;
    /// Whether it only helps editing, and so stays out of pictures.
    bool isAid = false;
    /// An overlay with an icon has a button on the toolbar.
    QString icon{};
};

/// A sentence for the side panel, with a button for the command that goes with it.
struct Remark {
    QString text;
    QString buttonText{};
    QString commandId{};
};

/// All that the editor offers for one kind of board.
struct Toolset {
    QString title{};
    std::vector<ToolInfo> tools{};
    std::vector<EditCommand> commands{};
    QString answerOverlay;
    QString answerOverlayIcon;
    /// The overlays other than the answer and the codes.
    std::vector<OverlayInfo> overlays{};
    /// Gives the status line's text when the keyboard cursor moves.
    QString (*cursorHint)(const BoardEditor&);
    /// Hears that the cursor has moved from a cell with Shift held.
    std::function<void(BoardEditor&, Cell from)> extendSelection{};
    Remark (*remark)(const BoardEditor&) = nullptr;
    /// Says what is wrong with the board, if anything is.
    Remark (*warning)(const Board&) = nullptr;

    void addCommand(EditCommand command) { commands.push_back(std::move(command)); }
};

const Toolset& toolsetOf(Kind kind);

/// The translation context of the toolsets.
struct Tools {
    Q_DECLARE_TR_FUNCTIONS(Tools)

public:
    /// The titles of the submenus that several files add to.
    static QString cursorGroup() { return tr("At the &Cursor"); }
    static QString wallsGroup() { return tr("&Walls"); }
};

Toolset mazeToolset();
Toolset rookToolset();
Toolset sudokuToolset();

/// Adds the Rotate and Mirror commands, with ids that start with `idPrefix`.
void addSymmetries(Toolset& toolset, const QString& idPrefix, void (*apply)(BoardEditor&, Symmetry));
void addSelectAll(Toolset& toolset, const QString& id, const EditCommand::Action& run);
/// Adds the Generate command, which has the same key for every kind.
void addGenerate(Toolset& toolset, const QString& id);

} // namespace gridwright
