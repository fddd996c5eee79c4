#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QSlider;
class QTabBar;
class QToolButton;

namespace gridwright {

class ProgramEditor;
class RobotActivity;

/// Stands beside a robot's field, with the program, the controls of its run, its variables and its output.
class RobotPanel : public QWidget {
    Q_OBJECT
public:
    RobotPanel(RobotActivity& robot, QWidget* parent);

private:
    void addControls(QBoxLayout& layout);
    void followPreferences();
    void refresh();
    void showMoment();

    RobotActivity& m_robot;
    QTabBar* m_programs;
    ProgramEditor* m_editor;
    QLabel* m_outcome;
    QLabel* m_caveat;
    QLabel* m_variables;
    QLineEdit* m_input;
    QPlainTextEdit* m_output;
    QSlider* m_steps;
    QSlider* m_speed;
    QToolButton* m_play = nullptr;
    QPushButton* m_writeMoves = nullptr;
};

} // namespace gridwright
