#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;
class QToolButton;

namespace gridwright {

class ListingView;
class Playback;
class Preferences;
struct Topic;

/// A playback's listing, variables, sentence and controls.
class StepPanel : public QWidget {
    Q_OBJECT

public:
    StepPanel(Playback& playback, const Preferences& preferences, QWidget* parent = nullptr);

Q_SIGNALS:
    void closeRequested();

private:
    void refresh();

    Playback& m_playback;
    std::vector<const Topic*> m_topics;
    QComboBox* m_topic;
    ListingView* m_listing;
    QLabel* m_variables;
    QLabel* m_why;
    QSlider* m_slider;
    QLabel* m_place;
    QComboBox* m_speed;
    QToolButton* m_play = nullptr;
};

} // namespace gridwright
