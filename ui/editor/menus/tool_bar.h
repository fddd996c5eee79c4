#pragma once

#include <QToolBar>

namespace gridwright {

/// A toolbar whose buttons give up their labels, from the right, when they would not all fit otherwise.
/// Actions of high priority keep theirs longest.
class ToolBar : public QToolBar {
public:
    explicit ToolBar(const QString& title);
    /// Adds a button that has its text beside the icon whenever there is room.
    void addLabelled(QAction* action);
    void addMenuButton(QMenu& menu);

protected:
    bool event(QEvent* event) override;

private:
    void fitLabels();

    QList<QAction*> m_labelled;
    /// The width and the labels that the buttons were last fitted for.
    QString m_fittedFor;
};

} // namespace gridwright
