#include "core/maze/floor.h"

#include "core/text/characters.h"

#include <algorithm>

namespace gridwright {

const std::vector<ColourInfo>& allColours()
{
    static const std::vector<ColourInfo> table{
        {Colour::Red, "Red", Message::tr("red"), 0xE53935},
        {Colour::Black, "Black", Message::tr("black"), 0x000000},
        {Colour::Cyan, "Cyan", Message::tr("cyan"), 0x00BCD4},
        {Colour::DarkGray, "Dark Gray", Message::tr("dark grey"), 0x4D4D4D},
        {Colour::Gray, "Gray", Message::tr("grey"), 0x8C8C8C},
        {Colour::Green, "Green", Message::tr("green"), 0x2E9E44},
        {Colour::LightGray, "Light Gray", Message::tr("light grey"), 0xCCCCCC},
        {Colour::Magenta, "Magenta", Message::tr("magenta"), 0xCC33CC},
        {Colour::Orange, "Orange", Message::tr("orange"), 0xFF9800},
        {Colour::Pink, "Pink", Message::tr("pink"), 0xFFA6C0},
        {Colour::White, "White", Message::tr("white"), 0xFFFFFF},
        {Colour::Blue, "Blue", Message::tr("blue"), 0x2962FF},
        {Colour::Yellow, "Yellow", Message::tr("yellow"), 0xFFE600},
    };
    return table;
}

const ColourInfo& infoOf(Colour colour)
{
    return *std::ranges::find(allColours(), colour, &ColourInfo::colour);
}

std::optional<Colour> colourNamed(std::string_view name)
{
    // Karel's worlds may have the names that Tk gives the greys.
    for (const auto& [tkName, colour] :
         {std::pair("gray30", Colour::DarkGray), {"gray55", Colour::Gray}, {"gray80", Colour::LightGray}}) {
        if (lowerCased(name) == tkName)
            return colour;
    }
    for (const ColourInfo& info : allColours()) {
        if (lowerCased(info.name) == lowerCased(name))
            return info.colour;
    }
    return std::nullopt;
}

} // namespace gridwright
