#include "core/text/difficulty.h"

namespace gridwright {

std::string_view difficultyName(Difficulty difficulty)
{
    constexpr std::array<std::string_view, 4> names{"easy", "medium", "hard", "expert"};
    return names[static_cast<std::size_t>(difficulty)];
}

Message describe(Difficulty difficulty)
{
    const std::array titles{Message::tr("easy"), Message::tr("medium"), Message::tr("hard"),
                            Message::tr("expert")};
    return titles[static_cast<std::size_t>(difficulty)];
}

} // namespace gridwright
