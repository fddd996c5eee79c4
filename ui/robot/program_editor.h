#pragma once

#include "core/maze/robot_task.h"
#include "ui/robot/qscintilla.h"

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
    void toggleBreakpoint(int line);
    int caretLine() const;

Q_SIGNALS:
    void edited(const QString& text);
    void escaped();
    void breakpointsChanged(const std::set<int>& lines);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum Marker { Breakpoint, Running, Trouble, Arrow };

    void offerCompletions();
    void indentAfterOpening();
    void announceBreakpoints();

    ProgramLexer* m_lexer;
    RobotProgram m_shown{RobotLanguage::Mms};
    std::pair<int, bool> m_marked;
    bool m_isShowing = false;
};

} // namespace gridwright
