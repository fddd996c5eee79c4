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

/// Receives an algorithm's steps. Playback observes the real algorithm, so there is no second implementation
/// to keep in step with it. Pass an empty observer to get only the result.
using Observer = std::function<void(const Event&)>;

inline void tell(const Observer& observer, const Event& event)
{
    if (observer)
        observer(event);
}

} // namespace gridwright
