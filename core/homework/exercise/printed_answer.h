#pragma once

#include "core/exercise/claim.h"
#include "core/homework/run_settings.h"

#include <QStringList>

namespace gridwright {

// The grammar of answers. `resources/homework/checker.py` has it too, and one table of cases holds both to
// it.

struct PrintedAnswer {
    std::optional<Claim> claim{};
    /// Nothing else in the output could be the answer, so a wrong claim may count against the pupil.
    bool isSure = false;
};

/// Finds the answer in what a program has printed or a function has returned. What the right answer is plays
/// no part in that, so a wrong program gains nothing by printing several.
PrintedAnswer answerIn(const QString& output, Kind kind, const Meanings& meanings = {});

/// The lines that are not empty, without colours and without spaces at their ends.
QStringList printedLines(const QString& output);
/// An answer in the form that the statement asks for.
QString outputOf(const Claim& claim);

} // namespace gridwright
