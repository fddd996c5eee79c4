#include "core/robot/vocabulary.h"

#include "core/robot/kumir/builtins.h"
#include "core/robot/kumir/lexer.h"
#include "core/text/characters.h"

#include <algorithm>
#include <array>

namespace gridwright {
namespace {

std::vector<std::string> listOfWords(std::string_view text)
{
    const auto words = wordsOf(text, 100, " ");
    return {words.begin(), words.end()};
}

} // namespace

std::vector<std::string> keywordsOf(RobotLanguage language)
{
    if (language == RobotLanguage::Kumir)
        return {kumir::keywords().begin(), kumir::keywords().end()};
    return listOfWords(
        "and as break class continue def elif else except False for from if import in is lambda None not or pass return True try while with");
}

std::vector<std::string> commandsOf(const RobotProgram& program)
{
    if (program.language == RobotLanguage::Mms)
        return listOfWords(
            "mazeWidth mazeHeight wallFront wallLeft wallRight moveForward turnLeft turnRight setWall setColor setText");
    if (program.text.contains("karel"))
        return listOfWords(
            "move turn_left put_beeper pick_beeper paint_corner corner_color_is front_is_clear front_is_blocked left_is_clear left_is_blocked right_is_clear right_is_blocked beepers_present no_beepers_present beepers_in_bag no_beepers_in_bag facing_north facing_east facing_south facing_west");
    if (program.text.contains("pyrob"))
        return listOfWords(
            "move_up move_down move_left move_right fill_cell cell_is_filled wall_is_above wall_is_beneath wall_is_on_the_left wall_is_on_the_right run_tasks");
    if (program.language == RobotLanguage::Python)
        return listOfWords(
            "move_up move_down move_left move_right paint is_cell_painted is_cell_not_painted is_wall_up is_wall_down is_wall_left is_wall_right is_free_up is_free_down is_free_left is_free_right");
    std::vector<std::string> names{"Робот"};
    for (const kumir::Builtin& builtin : kumir::builtins()) {
        if (!builtin.signature.name.starts_with('@'))
            names.push_back(builtin.signature.name);
    }
    return names;
}

Phrases phrasesOf(const RobotProgram& program)
{
    if (program.language == RobotLanguage::Kumir) {
        Phrases phrases{{"вверх", "вниз", "влево", "вправо", "закрасить"},
                        {"нц пока …\nкц", "нц … раз\nкц", "нц для i от 1 до …\nкц", "если … то\nвсе",
                         "если … то\nиначе\nвсе", "использовать Робот\nалг\nнач\n…\nкон"}};
        for (const char* state : {" свободно", " стена"}) {
            for (const char* side : {"сверху", "снизу", "слева", "справа"})
                phrases.conditions.push_back(std::string(side) + state);
        }
        phrases.conditions.insert(phrases.conditions.end(), {"клетка закрашена", "клетка чистая"});
        return phrases;
    }

    Phrases phrases{.blocks = {"while …:", "for i in range(…):", "if …:", "else:"}};
    const auto actions =
        std::to_array<std::string_view>({"move", "turn", "put", "pick", "paint", "fill", "set", "run"});
    for (const std::string& command : commandsOf(program)) {
        const bool acts = std::ranges::any_of(
            actions, [&command](std::string_view verb) { return command.starts_with(verb); });
        (acts ? phrases.actions : phrases.conditions).push_back(command + "()");
    }
    return phrases;
}

} // namespace gridwright
