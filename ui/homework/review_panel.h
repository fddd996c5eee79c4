#pragma once

#include <QWidget>

class QCheckBox;
class QLabel;
class QPlainTextEdit;

namespace gridwright {

class ProgramTabs;
class Review;

/// Takes somebody's answer, and shows what is wrong with it.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    explicit ReviewPanel(Review& review, QWidget* parent = nullptr);

private:
    void refresh();

    Review& m_review;
    QCheckBox* m_watch;
    QPlainTextEdit* m_answer;
    QLabel* m_result;
    QPlainTextEdit* m_sentences;
    ProgramTabs* m_tabs;
};

} // namespace gridwright
