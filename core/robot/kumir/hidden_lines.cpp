#include "core/robot/kumir/hidden_lines.h"

#include "core/robot/kumir/lexer.h"
#include "core/text/characters.h"
#include "core/text/lines.h"

#include <algorithm>

namespace gridwright::kumir {

CourseProgram splitCourseProgram(std::string_view text)
{
    CourseProgram program;
    bool isTeachers = false;
    for (Lines lines(text); const auto line = lines.next();) {
        isTeachers = isTeachers || trimmed(*line).starts_with("|#%%");
        std::string& part = isTeachers || line->contains("|@hidden") ? program.hidden : program.visible;
        part += line->substr(0, std::min(line->find("|@hidden"), line->find("|@protected")));
        part += '\n';
    }
    return program;
}

std::string withHiddenLines(std::string_view visible, std::string_view hidden)
{
    const auto boundsIn = [](std::string_view text) {
        std::vector<Token> tokens = scan(text, Reading::Forgiving).tokens;
        std::erase_if(tokens, [](const Token& token) {
            return !token.is("алг") && !token.is("нач") && !token.is("кон");
        });
        return tokens;
    };
    std::string whole(visible);
    if (hidden.empty())
        return whole;
    const std::vector<Token> pupils = boundsIn(visible);
    const std::vector<Token> teachers = boundsIn(hidden);
    if (!pupils.empty() && pupils.back().is("кон") && !teachers.empty() && teachers.front().is("кон"))
        whole.erase(pupils.back().start, pupils.back().end - pupils.back().start);
    return whole + (whole.ends_with('\n') ? "" : "\n") + std::string(hidden);
}

} // namespace gridwright::kumir
