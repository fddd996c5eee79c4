#pragma once

#include "core/teach/recording.h"
#include "ui/document/analyst.h"
#include "ui/document/document.h"
#include "ui/editor/desk.h"
#include "ui/editor/kit.h"

namespace gridwright {

class Preferences;

/// All that a kit's tools and commands work with: a document's board, its analysis and its desk.
class Workbench : public QObject {
    Q_OBJECT

public:
    /// `window` is the parent for dialogs. `ownKit`, of one tool, stands in for the kit of the board's kind.
    Workbench(Document& document, Preferences& preferences, QWidget* window, const Kit* ownKit = nullptr);

    Document& document() const { return m_document; }
    const Board& board() const { return m_document.board(); }
    /// The board must be of this kind.
    template <class T>
    const T& as() const
    {
        return std::get<T>(board());
    }
    const Analyst& analyst() const { return m_analyst; }
    Preferences& preferences() const { return m_preferences; }
    QWidget* window() const { return m_window; }
    Desk& desk() { return m_desk; }
    const Desk& desk() const { return m_desk; }

    const Kit& kit() const { return m_ownKit ? *m_ownKit : kitOf(kindOf(board())); }
    bool usesKitOf(Kind kind) const { return !m_ownKit && kindOf(board()) == kind; }
    const ToolInfo& tool() const;
    void chooseTool(const QString& id);

    void run(const EditCommand& command);
    /// Runs something that may change the desk, or edit the board in an undo step of this name.
    void act(const QString& name, const std::function<void()>& action);
    /// Within `run` or `act`.
    void edit(const Document::Edit& edit) { m_document.edit(m_stepName, edit); }
    /// Puts away the selection, the hint or the walk; false if there was none.
    bool dismiss();

    /// What teaching lays over the board. It takes the place of the answer.
    const std::optional<Frame>& frame() const { return m_frame; }
    void showFrame(std::optional<Frame> frame);
    bool hidesAnswer() const;
    /// False, and says so, while the board is hidden behind another that a frame shows.
    bool mayEdit();
    /// While answers are hidden, shows this board's until another is current.
    void setRevealed(bool isRevealed);
    /// Those of the preferences, less any that would give a hidden answer away.
    Overlays overlays() const;

Q_SIGNALS:
    /// The desk, the analysis, the frame or the hiding of the answer has changed.
    void changed();
    /// A short-lived line for the status bar.
    void announced(const QString& text);
    /// A command or a key has acted, and the cursor should be in sight.
    void cursorUsed();

private:
    void followBoard();
    void followEdit();
    void followPreferences();
    void clearDesk(std::optional<Selection> kept = {});

    Document& m_document;
    Preferences& m_preferences;
    QWidget* m_window;
    const Kit* m_ownKit;
    Analyst m_analyst;
    std::optional<Frame> m_frame;
    bool m_isRevealed = false;
    Desk m_desk;
    /// Where the floating piece has lain, the latest first.
    std::vector<Selection> m_places;
    QString m_stepName;
    /// What the desk was laid for.
    const ToolInfo* m_tool = nullptr;
    std::pair<int, Size> m_indexAndSize;
};

} // namespace gridwright
