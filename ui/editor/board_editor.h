#pragma once

#include "core/teach/recording.h"
#include "ui/editor/edit_state.h"
#include "ui/editor/toolset.h"
#include "ui/model/analysis_cache.h"
#include "ui/model/document.h"

namespace gridwright {

class Preferences;

/// All that a toolset's tools and commands work with: a document's board, its analysis and its state.
class BoardEditor : public QObject {
    Q_OBJECT

public:
    /// `window` is the parent for dialogs. `ownToolset`, of one tool, stands in for the toolset of the
    /// board's kind.
    BoardEditor(Document& document, Preferences& preferences, QWidget* window,
                const Toolset* ownToolset = nullptr);

    Document& document() const { return m_document; }
    const Board& board() const { return m_document.board(); }
    /// The board must be of this kind.
    template <class T>
    const T& as() const
    {
        return std::get<T>(board());
    }
    const AnalysisCache& analysis() const { return m_analysis; }
    Preferences& preferences() const { return m_preferences; }
    QWidget* window() const { return m_window; }
    EditState& state() { return m_state; }
    const EditState& state() const { return m_state; }

    const Toolset& toolset() const { return m_ownToolset ? *m_ownToolset : toolsetOf(kindOf(board())); }
    bool usesToolsetOf(Kind kind) const { return !m_ownToolset && kindOf(board()) == kind; }
    const ToolInfo& tool() const;
    void chooseTool(const QString& id);

    void run(const EditCommand& command);
    /// Runs something that may change the state, or edit the board in an undo step of this name.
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
    /// The state, the analysis, the frame or the hiding of the answer has changed.
    void changed();
    /// A short-lived line for the status bar.
    void announced(const QString& text);
    /// A command or a key has acted, and the cursor should be in sight.
    void cursorUsed();

private:
    void followBoard();
    void followEdit();
    void followPreferences();
    void resetState(std::optional<Selection> kept = {});

    Document& m_document;
    Preferences& m_preferences;
    QWidget* m_window;
    const Toolset* m_ownToolset;
    AnalysisCache m_analysis;
    std::optional<Frame> m_frame;
    bool m_isRevealed = false;
    EditState m_state;
    /// Where the floating piece has lain, the latest first.
    std::vector<Selection> m_places;
    QString m_stepName;
    /// What the state was laid for.
    const ToolInfo* m_tool = nullptr;
    std::pair<int, Size> m_indexAndSize;
};

} // namespace gridwright
