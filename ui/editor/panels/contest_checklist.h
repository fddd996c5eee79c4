#pragma once

#include "core/maze/contest.h"

#include <QWidget>

class QLabel;

namespace gridwright {

/// Lists the rules of a micromouse contest, each with a sign for whether the maze keeps it.
class ContestChecklist : public QWidget {
    Q_OBJECT
public:
    explicit ContestChecklist(QWidget* parent = nullptr);

    void follow(const std::vector<Breach>& breaches);

private:
    QLabel* m_summary;
    QList<QLabel*> m_signs;
    QList<QLabel*> m_rules;
};

} // namespace gridwright
