#pragma once

#include "ui/editor/model/activity.h"

#include <QSplitter>

namespace gridwright {

class AnswerPanel;
class DocumentPanel;
class SharedHighlight;
class TabModel;
class TextPanel;

/// Stands beside the board. It has the board's text, and under that the answer or the activity's panel.
/// Beside walls and route, the maze's figures take the place of text and answer.
class SidePanel : public QSplitter {
    Q_OBJECT

public:
    SidePanel(TabModel& tab, SharedHighlight& highlight);

    TextPanel& text() const { return *m_text; }
    bool hasActivityPanel() const { return m_activityPanel != nullptr; }
    DocumentPanel* documentPanel() const { return m_documentPanel; }
    /// Takes the panel over, and deletes the one before. It may be null.
    void setDocumentPanel(DocumentPanel* panel);
    /// The field in which the activity expects typing, if it has one.
    QWidget* inputField() const { return m_activityPanel ? m_activityPanel->focusProxy() : nullptr; }
    /// The answer or the task in a sentence, for a screen reader.
    QString description() const;
    /// The percentage of the window's width that a listing or a projector needs; 0 if any width will do.
    int neededShare() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void followActivity();
    void arrange();
    bool wantsDocumentPanel() const;

    TabModel& m_tab;
    TextPanel* m_text;
    AnswerPanel* m_answer;
    QWidget* m_activityPanel = nullptr;
    DocumentPanel* m_documentPanel = nullptr;
    /// It is made when walls and route are first shown.
    QWidget* m_route = nullptr;
    bool m_isInWallsView = false;
    PanelNeeds m_needs;
};

} // namespace gridwright
