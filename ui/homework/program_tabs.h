#pragma once

#include <QTabWidget>

class QPlainTextEdit;

namespace gridwright {

class Review;

/// Shows a review's findings. For a program it adds tabs with its code, what it printed and what it was
/// given.
class ProgramTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit ProgramTabs(QWidget* findings);

    void follow(const Review& review);

private:
    QPlainTextEdit* addText(const QString& name, const QString& title);

    QPlainTextEdit* m_code;
    QPlainTextEdit* m_printed;
    QPlainTextEdit* m_input;
};

} // namespace gridwright
