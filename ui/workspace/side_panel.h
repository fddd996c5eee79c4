#pragma once

#include <QSplitter>

namespace gridwright {

class AnswerPanel;
class SharedHighlight;
class Preferences;
class TextPanel;
class Tutor;
class BoardEditor;

/// What stands beside the board: its text, and under that the answer or the panel of what is being taught.
class SidePanel : public QSplitter {
    Q_OBJECT

public:
    SidePanel(BoardEditor& editor, Tutor& tutor, SharedHighlight& highlight);

    TextPanel& text() const { return *m_text; }
    AnswerPanel& answer() const { return *m_answer; }
    bool isTeaching() const { return m_teaching != nullptr; }
    /// The percentage of the window's width that a listing or a projector needs; 0 if the user's choice will
    /// do.
    int neededShare() const;

Q_SIGNALS:
    void copyFindingsRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeTeachingPanel();
    void followTutor();
    void arrange();

    Preferences& m_preferences;
    Tutor& m_tutor;
    TextPanel* m_text;
    AnswerPanel* m_answer;
    QWidget* m_teaching = nullptr;
};

} // namespace gridwright
