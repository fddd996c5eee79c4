#include "core/robot/written_moves.h"

#include <algorithm>

namespace gridwright {

std::string programOfMoves(std::span<const HandMove> moves, RobotLanguage language)
{
    constexpr std::array inKumir{"вверх", "вправо", "вниз", "влево", "закрасить"};
    constexpr std::array inPython{"move_up()", "move_right()", "move_down()", "move_left()", "paint()"};
    const bool isKumir = language == RobotLanguage::Kumir;
    std::string text = isKumir ? "использовать Робот\nалг\nнач\n" : "from robot import *\n\n";
    while (!moves.empty()) {
        const HandMove move = moves.front();
        const auto alike = static_cast<std::size_t>(
            std::ranges::find_if(moves, [move](HandMove each) { return each != move; }) - moves.begin());
        const std::size_t count = alike >= 3 ? alike : 1;
        const std::string command =
            (isKumir ? inKumir : inPython)[move ? static_cast<std::size_t>(*move) : 4];
        if (count == 1)
            text += (isKumir ? "  " : "") + command + '\n';
        else if (isKumir)
            text += "  нц " + std::to_string(count) + " раз\n    " + command + "\n  кц\n";
        else
            text += "for i in range(" + std::to_string(count) + "):\n    " + command + '\n';
        moves = moves.subspan(count);
    }
    return isKumir ? text + "кон\n" : text;
}

} // namespace gridwright
