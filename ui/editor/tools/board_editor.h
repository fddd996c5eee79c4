#pragma once

#include "core/maze/selection.h"
#include "core/sudoku/techniques/deduction.h"
#include "ui/editor/model/analysis_cache.h"
#include "ui/editor/model/document.h"
#include "ui/editor/tools/toolset.h"

namespace gridwright {

class TabModel;

/// What lies on a board while it is worked on. It is neither saved nor undone.
struct EditState {
    Cell cursor;
    std::optional<Selection> selection{};
    /// A sudoku hint that is shown but not yet applied.
    std::optional<Deduction> hint{};
    /// The selected cells of a sudoku. While there are none, digits go to the cursor's cell.
    std::set<Cell> cells{};
};

/// Applies tools and commands to a document's current board, and owns the edit state and the gesture.
class BoardEditor : public QObject {
    Q_OBJECT

public:
    BoardEditor(TabModel& tab, Document& document);

    TabModel& tab() const { return m_tab; }
    Document& document() const { return m_document; }
    const Board& board() const { return m_document.board(); }
    /// The board must be of this kind.
    template <class T>
    const T& as() const
    {
        return std::get<T>(board());
    }
    const AnalysisCache& analysis() const { return m_analysis; }
    EditState& state() { return m_state; }
    const EditState& state() const { return m_state; }

    const Toolset& toolset() const { return toolsetOf(kindOf(board())); }
    /// The activity's own tool, or else the chosen one.
    ToolInfo tool() const;
    /// The first tool stands in for a chosen one that is not offered for this board.
    const ToolInfo& chosenTool() const;
    void chooseTool(const QString& id);

    Hover hover(const Pointer& pointer);
    void press(const Pointer& pointer);
    void drag(const Pointer& pointer);
    /// Ends the gesture, and returns whether it was a left click on a cell, which now has the cursor.
    bool release(const Pointer& pointer);
    void cancelGesture() { m_document.cancelGesture(); }
    bool isInGesture() const { return m_gesture != nullptr; }

    /// Tells whether the cursor is drawn on a whole cell and not on a maze's corner.
    bool isCursorOnCell() const;
    /// With `extends`, the move also extends the selection or the guess.
    void moveCursor(Cell to, bool extends);
    /// Runs something that may change the state, or call `edit` to make an undo step of this name.
    void act(const QString& name, const std::function<void()>& action);
    void edit(const Document::Edit& edit) { m_document.edit(m_stepName, edit); }
    const QString& stepName() const { return m_stepName; }
    /// Puts away the selection, the hint or the walk, and returns false if there was none.
    bool dismiss();

Q_SIGNALS:
    /// The document, the state, the analysis or a preference has changed.
    void changed();

private:
    /// The state is kept for as long as these stay the same: the board's place, kind and size, the tool and
    /// whether the cells are squares.
    using StateKey = std::tuple<int, Kind, Size, int, bool>;

    StateKey stateKey() const;
    Cell nearestPlaceTo(Cell to) const;
    std::unique_ptr<Tool> toolAt(const Pointer& pointer);
    bool moveCursorTo(const Pointer& pointer);
    void followBoard();
    void followEdit();
    void resetState(std::optional<Selection> kept = {});

    TabModel& m_tab;
    Document& m_document;
    AnalysisCache m_analysis;
    EditState m_state;
    StateKey m_stateKey;
    /// The places where the floating piece has lain, the latest first.
    std::vector<Selection> m_places;
    QString m_stepName;
    std::unique_ptr<Tool> m_gesture;
    EditState m_stateBeforeGesture;
};

} // namespace gridwright
