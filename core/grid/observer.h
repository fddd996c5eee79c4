#pragma once

#include "core/grid/cell.h"

#include <functional>
#include <utility>

namespace gridwright {

/// One thing that an algorithm has just done. Each algorithm says what the fields mean for it.
struct Event {
    enum class Type { Enter, Accept, Reject, Leave };

    Type type;
    Cell cell;
    Cell other{};
    int value = 0;
};

/// Playback has no twin: the real algorithm tells its steps to one of these, and the answer is the run
/// without.
using Observer = std::function<void(const Event&)>;

inline void tell(const Observer& observer, const Event& event)
{
    if (observer)
        observer(event);
}

} // namespace gridwright
