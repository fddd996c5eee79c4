#pragma once

#include "core/text/message.h"

#include <QString>

namespace gridwright {

struct RunResult {
    enum class End {
        Finished,
        Failed,
        /// It was stopped for its output, its memory or its processes.
        OverLimit,
        TimedOut,
        /// It does not compile or parse, or lacks a part, so no other board is worth trying.
        Unusable,
        /// The computer is at fault, and not the program.
        NotRun
    };

    End end = End::Finished;
    /// Its traceback, or a sentence on what went wrong.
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

RunResult unusableResult(const Message& sentence);
RunResult computersFault(const Message& why);

} // namespace gridwright
