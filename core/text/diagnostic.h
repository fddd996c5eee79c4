#pragma once

#include "core/grid/progress.h"
#include "core/text/message.h"

#include <expected>
#include <optional>

namespace gridwright {

/// A stretch of one line, in characters counted from 1. Line 0 stands for the input as a whole.
struct Place {
    int line = 0;
    int column = 0;
    int length = 0;

    friend bool operator==(Place, Place) = default;
};

struct Diagnostic {
    /// The kinds of problem that callers handle specially.
    enum class Topic {
        General,
        MazeOrSudoku,
        UnknownCell,
        OtherReading,
        StrayLines,
        DoubtfulPicture,
        Limit,
        Cancelled
    };

    Message message;
    Place place{};
    Topic topic = Topic::General;
    /// The title of the format that a refused text was detected as.
    std::optional<Message> takenFor{};
    /// The characters of a refused text that may be a maze in an unknown alphabet.
    std::u32string symbols{};
};

template <class T>
using Result = std::expected<T, Diagnostic>;
using Status = Result<void>;
using Failure = std::unexpected<Diagnostic>;

inline Failure failure(Message message, Diagnostic::Topic topic = Diagnostic::Topic::General)
{
    return Failure(Diagnostic{std::move(message), {}, topic});
}

/// Passes on the error of a failed result, so that it can be returned as a result of another type.
template <class T>
Failure failure(const Result<T>& failed)
{
    return Failure(failed.error());
}

inline Failure cancelled()
{
    return failure(Message::tr("cancelled"), Diagnostic::Topic::Cancelled);
}

} // namespace gridwright
