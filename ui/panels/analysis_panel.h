#pragma once

#include <QWidget>

class QLabel;
class QMenu;
class QToolButton;

namespace gridwright {

class Notice;
class BoardEditor;

/// Under the answer: the verdict of the analysis, its legend, and what there is to say of a walk or a hint.
class AnalysisPanel : public QWidget {
    Q_OBJECT

public:
    explicit AnalysisPanel(BoardEditor& editor, QWidget* parent = nullptr);

Q_SIGNALS:
    void commandRequested(const QString& id);

private:
    void refresh();
    void showRemark();
    void fillMenu(QMenu& menu);

    BoardEditor& m_editor;
    QLabel* m_verdict;
    QLabel* m_details;
    QWidget* m_legend;
    Notice* m_remark;
    QToolButton* m_show = nullptr;
};

} // namespace gridwright
