#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;
class QToolButton;

namespace gridwright {

class ListingView;
class Steps;
class Preferences;
struct Topic;

/// Shows the listing, the variables and the reason of the current step, and the controls.
class StepPanel : public QWidget {
    Q_OBJECT

public:
    StepPanel(Steps& steps, const Preferences& preferences, QWidget* parent = nullptr);

private:
    void refresh();

    Steps& m_steps;
    std::vector<const Topic*> m_topics;
    QComboBox* m_topic;
    ListingView* m_listing;
    QLabel* m_variables;
    QLabel* m_why;
    QSlider* m_slider;
    QLabel* m_place;
    QComboBox* m_speed;
    QToolButton* m_back = nullptr;
    QToolButton* m_play = nullptr;
    QToolButton* m_forward = nullptr;
};

} // namespace gridwright
