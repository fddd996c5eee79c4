#pragma once

#include <QWidget>

namespace gridwright {

class Comparison;

/// Counts the walls in which two mazes differ, and sets their figures side by side.
class ComparisonPanel : public QWidget {
    Q_OBJECT
public:
    explicit ComparisonPanel(Comparison& comparison, QWidget* parent = nullptr);
};

} // namespace gridwright
