#pragma once

#include "core/text/diagnostic.h"

#include <QList>
#include <QString>

namespace gridwright {

/// Turns a percent into a mark.
struct Scale {
    struct Step {
        QString mark;
        int leastPercent = 0;
    };

    /// The highest comes first.
    QList<Step> steps;

    /// From 2 to 5 in Russian, and letters in English.
    static Scale usual();
    /// The exam's points for a robot's task.
    static Scale ofExam();
    /// Reads a text such as `5:100 4:80 3:60 2:0`. An empty text gives no steps.
    static Result<Scale> read(const QString& text);

    QString text() const;
    QString markFor(int percent) const;
    /// The least percent that earns a mark, if the scale has that mark.
    std::optional<int> percentFor(const QString& mark) const;
};

} // namespace gridwright
