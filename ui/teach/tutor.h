#pragma once

#include "ui/teach/playback.h"
#include "ui/teach/practice.h"
#include "ui/teach/review.h"

namespace gridwright {

/// Which way one tab is being taught with, if any, and where a clicker's two buttons lead.
class Tutor : public QObject {
    Q_OBJECT

public:
    explicit Tutor(BoardEditor& editor);

    /// At most one of them is not null.
    Playback* playback() const { return m_playback.get(); }
    Practice* practice() const { return m_practice.get(); }
    Review* review() const { return m_playback ? nullptr : m_review.get(); }

    Review& startReview();
    void stepThrough(const Topic& topic);
    void practise(Practice::Task task);
    /// Steps that were begun from a review go back to it.
    void stop();

    /// Through the steps, then to a hidden answer, and then to the next board.
    void goForward();
    void goBack();

Q_SIGNALS:
    /// The playback, the practice or the review is about to go, and so must all that refers to it.
    void aboutToChange();
    void changed();

private:
    void followBoard();
    void takeDown();

    BoardEditor& m_editor;
    int m_practisedIndex = 0;
    std::unique_ptr<Playback> m_playback;
    std::unique_ptr<Practice> m_practice;
    std::unique_ptr<Review> m_review;
};

} // namespace gridwright
