#include "core/robot/kumir/code_builder.h"

#include "core/robot/kumir/builtins.h"
#include "core/text/characters.h"

#include <algorithm>
#include <utility>

namespace gridwright::kumir {
namespace {

/// The number of letters that must be added, removed or changed to make one word of another.
std::size_t editsBetween(const std::u32string& from, const std::u32string& to)
{
    std::vector<std::size_t> row(to.size() + 1);
    for (std::size_t i = 0; i < row.size(); ++i)
        row[i] = i;
    for (const char32_t letter : from) {
        for (std::size_t i = 1, diagonal = row[0]++; i < row.size(); ++i)
            diagonal = std::exchange(
                row[i], std::min({row[i] + 1, row[i - 1] + 1, diagonal + (letter == to[i - 1] ? 0 : 1)}));
    }
    return row.back();
}

} // namespace

Token CodeBuilder::take()
{
    Token taken = token();
    m_line = taken.line;
    ++m_position;
    // An argument that gets a value back is parsed twice, which doubles with each such call within another.
    if (++m_taken > 20 * m_tokens.size())
        fail(Message::tr("this expression is too involved; split it"));
    return taken;
}

bool CodeBuilder::takeIf(std::string_view word)
{
    const bool isThere = token().is(word);
    if (isThere)
        take();
    return isThere;
}

void CodeBuilder::expect(std::string_view word)
{
    if (!takeIf(word))
        failExpecting(Message::verbatim(inQuotes(word)));
}

void CodeBuilder::skipLineEnds()
{
    while (token().kind == Token::Kind::LineEnd)
        ++m_position;
}

void CodeBuilder::fail(Message why, int line)
{
    if (!m_error)
        m_error = errorAt(line > 0 ? line : m_line, std::move(why)).error();
}

void CodeBuilder::warn(Message why, int line)
{
    warnAt(line > 0 ? line : m_line, refusedByKumir(std::move(why)), program.warnings);
}

void CodeBuilder::warnOfFrame(Message why)
{
    if (std::exchange(m_lacksFrame, true))
        return;
    if (program.algorithms.empty())
        warn(Message::tr(
            "write 'использовать Робот', 'алг' and 'нач' above the commands, and 'кон' below them"));
    else
        warn(std::move(why));
}

void CodeBuilder::failExpecting(Message expected)
{
    const bool isAtEnd = token().kind == Token::Kind::LineEnd || token().kind == Token::Kind::End;
    fail(isAtEnd ? Message::tr("%1 is missing at the end of this line").arg(std::move(expected))
                 : Message::tr("%1 is expected here, and not %2")
                       .arg(std::move(expected))
                       .arg(inQuotes(token().text)),
         token().line);
}

void CodeBuilder::nest(int levels)
{
    constexpr int mostLevels = 100;
    m_depth += levels;
    if (m_depth > mostLevels)
        fail(Message::tr("brackets or blocks stand within each other more than %1 deep").arg(mostLevels));
}

int CodeBuilder::emit(Operation operation, int argument, Type type)
{
    const bool takesNumbers = (operation >= Operation::Add && operation <= Operation::Multiply)
                              || (operation >= Operation::Equal && operation <= Operation::NotGreater);
    // A number and the operation on it become one instruction, unless a jump leads between them.
    if (takesNumbers && m_landing < here() && program.code.back().operation == Operation::Constant)
        program.code.back() = {operation, type, true, m_line, program.code.back().argument};
    else
        program.code.push_back({operation, type, false, m_line, argument});
    return here() - 1;
}

void CodeBuilder::emitNumber(double number)
{
    emitConstant(Value::of(number));
}

void CodeBuilder::emitConstant(Value value)
{
    emit(Operation::Constant, static_cast<int>(program.constants.size()));
    program.constants.push_back(std::move(value));
}

int CodeBuilder::declare(Variable variable)
{
    const auto number = static_cast<int>(program.variables.size());
    variable.isGlobal = m_algorithm == nullptr;
    variable.slot = (m_algorithm ? m_algorithm->slots : program.globals)++;
    if (!variable.name.empty() && !(m_algorithm ? m_locals : m_globals).emplace(variable.name, number).second)
        fail(Message::tr("the name %1 is declared a second time").arg(inQuotes(variable.name)));
    const auto isNamesake = [&variable](const Algorithm& each) {
        return each.signature.name == variable.name;
    };
    if (!variable.name.empty()
        && (std::ranges::any_of(program.algorithms, isNamesake) || isBuiltIn(variable.name)))
        warn(Message::tr("%1 is the name of an algorithm").arg(inQuotes(variable.name)));
    program.variables.push_back(std::move(variable));
    return number;
}

bool CodeBuilder::isBuiltIn(const std::string& name) const
{
    return std::ranges::any_of(builtins(), [&](const Builtin& each) {
        return each.signature.name == name && (knowsRobot || !each.needsRobot);
    });
}

std::optional<int> CodeBuilder::variableNamed(const std::string& name) const
{
    if (const auto local = m_locals.find(name); local != m_locals.end())
        return local->second;
    const auto global = m_globals.find(name);
    if (global == m_globals.end())
        return std::nullopt;
    const auto isNamed = [&name](const Builtin& each) { return each.signature.name == name; };
    if (isPupilsSeenFromTest(0) && std::ranges::any_of(builtins(), isNamed))
        return std::nullopt;
    return global->second;
}

void CodeBuilder::failUnknown(const Token& name)
{
    std::vector<std::string> known;
    for (const Builtin& builtin : builtins()) {
        if (builtin.signature.name.starts_with('@') == name.text.starts_with('@'))
            known.push_back(builtin.signature.name);
    }
    for (const Algorithm& algorithm : program.algorithms)
        known.push_back(algorithm.signature.name);
    for (const auto& [local, number] : m_locals)
        known.push_back(local);
    const std::u32string typed = decoded(name.text).substr(0, 60);
    const auto edits = [&typed](const std::string& each) {
        return editsBetween(typed, decoded(each).substr(0, 60));
    };
    const std::string nearest = std::ranges::min(known, {}, edits);

    if (3 * edits(nearest) <= typed.size())
        fail(Message::tr("there is no command or variable %1; did you mean %2?")
                 .arg(inQuotes(name.text))
                 .arg(inQuotes(nearest)),
             name.line);
    else
        fail(Message::tr(
                 "there is no command or variable %1; a variable must be declared first, as in 'цел а'")
                 .arg(inQuotes(name.text)),
             name.line);
}

} // namespace gridwright::kumir
