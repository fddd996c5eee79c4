#pragma once

#include <QWidget>

namespace gridwright {

class Practice;

/// What to do, the button that checks it, and how it went.
class PracticePanel : public QWidget {
    Q_OBJECT

public:
    explicit PracticePanel(Practice& practice, QWidget* parent = nullptr);
};

} // namespace gridwright
