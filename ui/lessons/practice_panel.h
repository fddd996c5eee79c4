#pragma once

#include <QWidget>

namespace gridwright {

class Practice;

/// Shows a practice's instruction, the button that checks the attempt, and the result.
class PracticePanel : public QWidget {
    Q_OBJECT

public:
    explicit PracticePanel(Practice& practice, QWidget* parent = nullptr);
};

} // namespace gridwright
