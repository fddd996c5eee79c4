#pragma once

#include "core/text/message.h"

#include <expected>

namespace gridwright {

/// A stretch of one line, in characters counted from 1. Line 0 stands for the input as a whole.
struct Place {
    int line = 0;
    int column = 0;
    int length = 0;

    friend bool operator==(Place, Place) = default;
};

struct Diagnostic {
    /// The cases that a caller treats apart from the rest.
    enum class Topic { General, MazeOrSudoku, StrayLines, Limit, Cancelled };

    Message message;
    Place place{};
    Topic topic = Topic::General;
};

template <class T>
using Result = std::expected<T, Diagnostic>;
using Status = Result<void>;
using Failure = std::unexpected<Diagnostic>;

inline Failure failure(Message message, Diagnostic::Topic topic = Diagnostic::Topic::General)
{
    return Failure(Diagnostic{std::move(message), {}, topic});
}

/// Hands a failed result on to the caller.
template <class T>
Failure failure(const Result<T>& failed)
{
    return Failure(failed.error());
}

/// Hears how far a long task has come, from 0 to 1, and returns false to stop it.
using Progress = std::function<bool(double fraction)>;

/// Reports that one of so many equal parts begins, and gives the progress of that part.
inline Progress partOf(const Progress& whole, std::size_t part, std::size_t parts)
{
    Progress progress = [=](double fraction) {
        return !whole || whole((static_cast<double>(part) + fraction) / static_cast<double>(parts));
    };
    progress(0);
    return progress;
}

inline Failure cancelled()
{
    return failure(Message::tr("cancelled"), Diagnostic::Topic::Cancelled);
}

} // namespace gridwright
