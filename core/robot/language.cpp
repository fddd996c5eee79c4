#include "core/robot/language.h"

#include "core/text/characters.h"
#include "core/text/lines.h"

#include <algorithm>

namespace gridwright {
namespace {

bool isRobotModule(std::string_view name)
{
    return name == "robot" || name == "Robot" || name == "pyrob" || name == "stanfordkarel"
           || name == "karel";
}

} // namespace

RobotLanguage languageOf(std::string_view program)
{
    bool isPython = false;
    bool isC = false;
    for (Lines lines(program); const auto untrimmed = lines.next();) {
        const std::string_view line = trimmed(*untrimmed);
        const bool imports = line.starts_with("import ") || line.starts_with("from ");
        if (imports && std::ranges::any_of(wordsOf(line, 20, " ,."), isRobotModule))
            return RobotLanguage::Python;
        isPython = isPython || imports || line.starts_with("def ") || line.starts_with("print(");
        isC = isC || line.starts_with("#include");
    }
    if (isC || (isPython && (program.contains("API") || program.contains("moveForward"))))
        return RobotLanguage::Mms;
    return isPython ? RobotLanguage::Python : RobotLanguage::Kumir;
}

} // namespace gridwright
