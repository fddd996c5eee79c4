#pragma once

#include "core/robot/run.h"

#include <QMap>
#include <QString>

namespace gridwright {

/// What the teacher has said that a program's own words mean: that the sudoku is valid, or that it is not.
using Meanings = QMap<QString, bool>;

/// What the teacher has stated about how programs are run and read.
struct RunSettings {
    /// If the name is empty, the function is searched for. `__main__` runs the file as a whole program.
    QString function{};
    /// The name of the input form. If it is empty, the form is searched for.
    QString input{};
    Meanings meanings{};
    std::int64_t mostSteps = RunOptions::usualSteps;
};

} // namespace gridwright
