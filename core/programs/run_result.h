#pragma once

#include "core/text/message.h"

#include <QString>

namespace gridwright {

struct RunResult {
    enum class End {
        Answered,
        Failed,
        /// It was stopped for its output, its memory or its processes.
        OverLimit,
        TimedOut,
        /// It cannot be run in this way at all, so no other board is worth trying.
        Unusable,
        /// It is in a dialect that cannot be run here, and may well be right.
        OtherDialect,
        /// The computer is at fault, and not the program.
        NotRun
    };

    End end = End::Answered;
    /// What it answered, or else its traceback or a sentence on what went wrong.
    Message message{};
    /// A few words that other programs with the same fault share.
    Message cause{};
    /// The line of the main file that failed, or 0.
    int line = 0;
    /// The end of what it printed, and all that it was given.
    QString printed{};
    QString input{};

    QString text() const;
    bool hasRun() const { return end < End::Unusable; }
};

/// The result for a program that could not be started. `end` says whose fault that is.
RunResult unusableResult(const Message& sentence, RunResult::End end = RunResult::End::Unusable);

} // namespace gridwright
