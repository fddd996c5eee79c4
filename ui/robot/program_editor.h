#pragma once

#include "core/maze/robot_task.h"
#include "core/text/diagnostic.h"
#include "ui/robot/program_typing.h"

class QMenu;

namespace gridwright {

class ProgramLexer;
struct Theme;

/// The code editor for a robot's program, with completion, breakpoints and the line that runs.
class ProgramEditor : public QsciScintilla {
    Q_OBJECT
public:
    explicit ProgramEditor(QWidget* parent = nullptr);

    /// Leaves the caret and the editor's own undo alone if the text is the same.
    void showProgram(const RobotProgram& program);
    void setLook(const Theme& theme, const QFont& font);
    /// Lines count from 1, and 0 marks none.
    void markLine(int line, bool isTrouble);
    void markFaults(const std::optional<Diagnostic>& error, const std::vector<Diagnostic>& warnings);
    /// Opens the list of commands and loops at the caret.
    void offerPhrases();
    void toggleBreakpoint(int line);
    int caretLine() const;

Q_SIGNALS:
    void edited(const QString& text);
    void escaped();
    void clipboardTaken() const;
    void breakpointsChanged(const std::set<int>& lines);

protected:
    void keyPressEvent(QKeyEvent* event) override;

    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    QByteArray fromMimeData(const QMimeData* source, bool& rectangular) const override;

private:
    enum Marker { Warning, Error, Breakpoint, Running, Trouble, Arrow };

    void offerCompletions();
    void addPhrases(QMenu& menu);
    void announceBreakpoints();

    ProgramLexer* m_lexer;
    ProgramTyping m_typing{*this};
    /// The words of each fault by its line, which counts from 0.
    std::map<int, QString> m_faults;
    RobotProgram m_shown{RobotLanguage::Mms};
    std::pair<int, bool> m_marked;
    bool m_isShowing = false;
};

} // namespace gridwright
