#include "core/robot/kumir/indentation.h"

#include "core/robot/kumir/lexer.h"
#include "core/text/characters.h"
#include "core/text/lines.h"

#include <algorithm>

namespace gridwright::kumir {

namespace {

constexpr int deepestLevel = 40;

struct Block {
    std::string_view closer;
    int line;
    int level;
    /// The branches of a choice stand one level in, and their commands two.
    int depth;
};

std::string_view closerOpenedBy(const Token& token)
{
    if (token.is("нач"))
        return "кон";
    if (token.is("нц"))
        return "кц";
    return token.is("если") || token.is("выбор") ? "все" : "";
}

std::string_view closerOf(const Token& token)
{
    if (token.is("кц") || token.is("кц_при"))
        return "кц";
    if (token.is("кон"))
        return "кон";
    return token.is("все") ? "все" : "";
}

} // namespace

std::ptrdiff_t Outline::lackOf(std::string_view closer) const
{
    return std::ranges::count(opened, closer) - std::ranges::count(closed, closer);
}

Outline outlineOf(std::string_view program)
{
    Outline outline;
    std::vector<Block> open;
    const auto innerLevel = [&open] {
        return open.empty() ? 0 : std::min(open.back().level + open.back().depth, deepestLevel);
    };
    // The space makes a line of what follows the last line end.
    for (const Token& token : scan(std::string(program) + ' ', Reading::Forgiving).tokens) {
        int level = innerLevel();
        if (token.is("алг")) {
            open.clear();
            level = 0;
        } else if (const std::string_view closer = closerOf(token); !closer.empty()) {
            outline.closed.push_back(closer);
            const auto block = std::ranges::find(open.rbegin(), open.rend(), closer, &Block::closer);
            if (block != open.rend()) {
                level = block->level;
                open.erase(block.base() - 1, open.end());
            }
        } else if (token.is("то") || token.is("иначе") || token.is("при")) {
            level = std::max(level - 1, 0);
        }

        if (std::ssize(outline.lines) < token.line)
            outline.lines.push_back({level});
        if (const std::string_view closer = closerOpenedBy(token); !closer.empty()) {
            outline.opened.push_back(closer);
            open.push_back({closer, token.line, level, token.is("выбор") ? 2 : 1});
        }
        outline.lines.back().closer =
            !open.empty() && open.back().line == token.line ? open.back().closer : "";
    }
    return outline;
}

std::string indented(std::string_view program)
{
    const Outline outline = outlineOf(program);
    std::string text;
    auto laidOut = outline.lines.begin();
    for (Lines lines(program); lines.next(); ++laidOut) {
        std::string_view line = lines.untrimmed();
        while (line.starts_with(' ') || line.starts_with('\t') || line.starts_with("\u00A0"))
            takeCharacter(line);
        text.append(spacesInLevel * static_cast<std::size_t>(laidOut->level), ' ').append(line) += '\n';
    }
    if (!text.empty() && !program.ends_with('\n') && !program.ends_with('\r'))
        text.pop_back();
    return text;
}

} // namespace gridwright::kumir
