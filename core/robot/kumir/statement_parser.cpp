#include "core/robot/kumir/statement_parser.h"

#include "core/text/characters.h"

#include <algorithm>
#include <array>
#include <utility>

namespace gridwright::kumir {
namespace {

using Kind = Token::Kind;

bool endsBlock(const Token& token)
{
    return token.kind == Kind::End
           || std::ranges::any_of(std::array{"кон", "кц", "кц_при", "все", "иначе", "при", "алг"},
                                  [&token](const char* word) { return token.is(word); });
}

} // namespace

bool StatementParser::takeType(CodeBuilder& code, Type& type, bool& isTable)
{
    for (const Type each : {Type::Integer, Type::Real, Type::Truth, Type::Character, Type::String}) {
        const bool isJoined = code.takeIf(std::string(nameOf(each)) + "таб");
        if (isJoined || code.takeIf(nameOf(each))) {
            type = each;
            isTable = isJoined || code.takeIf("таб");
            return true;
        }
    }
    return false;
}

void StatementParser::parseBlock()
{
    m_code.nest(1);
    for (m_code.skipLineEnds(); !endsBlock(m_code.token()); m_code.skipLineEnds())
        parseStatement();
    m_code.nest(-1);
}

void StatementParser::expectClosing(std::string_view word, const Token& opening)
{
    if (m_code.takeIf(word))
        return;
    const Token& found = m_code.token();
    const bool closesLoop = found.is("кц") || found.is("кц_при");
    const bool belongsToBranch = found.is("все") || found.is("иначе") || found.is("при");
    if ((closesLoop && m_exits.size() == 1) || (belongsToBranch && m_openBranches == 0))
        m_code.fail(Message::tr("%1 belongs to no open block").arg(inQuotes(found.text)), found.line);
    m_code.fail(Message::tr("the %1 in line %2 has no %3 to close it")
                    .arg(inQuotes(opening.text))
                    .arg(opening.line)
                    .arg(inQuotes(word)),
                opening.line);
}

void StatementParser::landExits()
{
    for (const int jump : m_exits.back())
        m_code.land(jump);
    m_exits.back().clear();
}

void StatementParser::endStatement()
{
    if (m_code.token().kind != Kind::LineEnd && !endsBlock(m_code.token()))
        m_code.failExpecting(Message::tr("the end of the line"));
}

void StatementParser::parseStatement()
{
    Type type = Type::None;
    if (bool isTable = false; takeType(m_code, type, isTable))
        parseDeclarations(type, isTable);
    else if (m_code.token().kind == Kind::Name)
        parseNamed();
    else if (m_code.token().kind == Kind::Keyword)
        parseKeywordStatement(m_code.take());
    else
        m_code.failExpecting(Message::tr("a command"));
    endStatement();
}

void StatementParser::parseKeywordStatement(const Token& word)
{
    if (word.is("использовать")) {
        parseUse();
        return;
    }
    const bool opensBlock = word.is("если") || word.is("выбор") || word.is("нц");
    if (opensBlock && !m_code.isInAlgorithm())
        m_code.warnOfFrame(Message::tr("%1 stands outside any algorithm").arg(inQuotes(word.text)));
    m_code.emit(Operation::Statement);
    if (word.is("если") || word.is("выбор"))
        parseBranches(word);
    else if (word.is("нц"))
        parseLoop(word);
    else if (word.is("вывод"))
        parsePrint();
    else if (word.is("ввод"))
        parseRead();
    else if (word.is("утв"))
        parseAssertion(word);
    else if (word.is("выход"))
        m_exits.back().push_back(m_code.emit(Operation::Jump));
    else if (word.is("стоп"))
        m_code.emit(Operation::Stop);
    else if (word.is("пока") || word.is("для"))
        m_code.fail(Message::tr("a loop starts with 'нц', as in 'нц %1 …'").arg(word.text));
    else if (!word.is("пауза"))
        m_code.fail(Message::tr("a command cannot start with %1").arg(inQuotes(word.text)));
}

void StatementParser::parseUse()
{
    if (m_code.token().text != "Робот" && m_code.token().text != "Строки")
        m_code.failExpecting(Message::tr("the name of an actor"));
    if (m_code.take().text == "Робот" && std::exchange(m_code.knowsRobot, true))
        m_code.warn(Message::tr("'использовать Робот' stands a second time"));
    if (m_code.isInAlgorithm())
        m_code.warn(Message::tr("'использовать' belongs at the start of the program"));
}

void StatementParser::parseAssertion(const Token& word)
{
    if (m_code.token().kind == Kind::LineEnd)
        return;
    for (bool hasMore = true; hasMore; hasMore = m_code.takeIf(",")) {
        m_expressions.parseAs(Type::Truth);
        m_code.emitConstant({0, true, std::make_shared<Compound>(decoded(word.text))});
        m_code.emit(Operation::Assert);
    }
}

void StatementParser::parseNamed()
{
    const Token name = m_code.token();
    const std::size_t place = m_code.position();
    m_code.take();
    m_code.emit(Operation::Statement);
    while (m_code.token().kind != Kind::LineEnd && !endsBlock(m_code.token()) && !m_code.token().is(":="))
        m_code.take();
    const bool assigns = m_code.takeIf(":=");
    const std::size_t value = m_code.position();
    m_code.moveTo(place);

    if (assigns) {
        const Type type = m_expressions.typeOfPlace();
        m_code.moveTo(value);
        m_expressions.parseAs(type);
        const std::size_t end = m_code.position();
        m_code.moveTo(place);
        m_expressions.parseStore();
        m_code.expect(":=");
        m_code.moveTo(end);
    } else if (m_code.variableNamed(name.text)) {
        m_code.fail(Message::tr("%1 is a variable; give it a value with ':='").arg(inQuotes(name.text)));
    } else if (const std::optional<Type> result = m_expressions.parseCall(); !result) {
        m_code.failUnknown(name);
    } else if (result != Type::None || name.isNegated) {
        m_code.fail(Message::tr("%1 gives a value and is no command; use it after 'если', 'пока' or ':='")
                        .arg(inQuotes(name.text)));
    }
}

int StatementParser::parseBounds()
{
    int dimensions = 0;
    m_code.expect("[");
    for (bool hasMore = true; hasMore; hasMore = m_code.takeIf(",")) {
        m_expressions.parseAs(Type::Integer);
        m_code.expect(":");
        m_expressions.parseAs(Type::Integer);
        ++dimensions;
    }
    m_code.expect("]");
    if (dimensions > 3)
        m_code.fail(Message::tr("a table has at most three dimensions"));
    return dimensions;
}

void StatementParser::parseInitialValue(Type type)
{
    const std::size_t sign = m_code.token().is("-") || m_code.token().is("+") ? 1 : 0;
    const bool isNamed = m_code.token(sign).kind == Kind::Name;
    const std::size_t end = m_code.position() + sign + 1;
    m_expressions.parseAs(type);
    if (isNamed || m_code.position() != end)
        m_code.warn(
            Message::tr("a declaration takes only a constant; give other values with ':=' in the next line"));
}

void StatementParser::parseDeclarations(Type type, bool isTable)
{
    if (m_exits.size() > 1 || m_openBranches > 0)
        m_code.warn(Message::tr("a variable cannot be declared inside a loop or a branch"));
    m_code.emit(Operation::Statement);
    for (bool hasMore = true; hasMore; hasMore = m_code.takeIf(",")) {
        takeType(m_code, type, isTable);
        if (m_code.token().kind != Kind::Name)
            m_code.failExpecting(Message::tr("a name"));
        Variable variable{m_code.take().text, type};
        if (isTable)
            variable.dimensions = parseBounds();
        if (m_code.token().is(":="))
            m_code.warn(Message::tr("a declaration gives its value with '=', and not with ':='"));
        const bool hasValue = !isTable && (m_code.takeIf("=") || m_code.takeIf(":="));
        if (hasValue)
            parseInitialValue(type);
        const int number = m_code.declare(std::move(variable));
        m_code.emit(hasValue ? Operation::Store : Operation::Declare, number);
        if (isTable && m_code.takeIf("=")) {
            m_code.emitNumber(parseTableValues(type));
            m_code.emit(Operation::Fill, number);
        }
    }
}

/// Returns how many values stand in the braces, which may hold further braces.
int StatementParser::parseTableValues(Type type)
{
    int count = 0;
    m_code.expect("{");
    m_code.nest(1);
    for (bool hasMore = true; hasMore; hasMore = m_code.takeIf(",")) {
        if (m_code.token().is("{")) {
            count += parseTableValues(type);
        } else {
            parseInitialValue(type);
            ++count;
        }
    }
    m_code.nest(-1);
    m_code.expect("}");
    return count;
}

void StatementParser::parseBranches(const Token& opening)
{
    ++m_openBranches;
    if (opening.is("если"))
        parseIf(opening);
    else
        parseChoice(opening);
    --m_openBranches;
    expectClosing("все", opening);
}

void StatementParser::parseIf(const Token& opening)
{
    m_expressions.parseAs(Type::Truth);
    int skip = m_code.emit(Operation::JumpIfNo);
    m_code.skipLineEnds();
    if (!m_code.takeIf("то"))
        m_code.fail(Message::tr("'то' is expected after the condition of this 'если'"), opening.line);
    parseBlock();
    if (m_code.takeIf("иначе")) {
        m_code.land(std::exchange(skip, m_code.emit(Operation::Jump)));
        parseBlock();
    }
    m_code.land(skip);
}

void StatementParser::parseChoice(const Token& opening)
{
    std::vector<int> ends;
    m_code.skipLineEnds();
    if (!m_code.token().is("при"))
        m_code.fail(Message::tr("'при' is expected after this 'выбор'"), opening.line);
    while (m_code.takeIf("при")) {
        m_code.emit(Operation::Statement);
        m_expressions.parseAs(Type::Truth);
        m_code.expect(":");
        const int skip = m_code.emit(Operation::JumpIfNo);
        parseBlock();
        ends.push_back(m_code.emit(Operation::Jump));
        m_code.land(skip);
    }
    if (m_code.takeIf("иначе"))
        parseBlock();
    for (const int end : ends)
        m_code.land(end);
}

void StatementParser::parseLoop(const Token& opening)
{
    // The loop's own line is a step of each round, so that even an empty loop comes to the limit.
    int round = m_code.here() - 1;
    m_exits.emplace_back();
    if (m_code.takeIf("пока")) {
        m_expressions.parseAs(Type::Truth);
        m_exits.back().push_back(m_code.emit(Operation::JumpIfNo));
    } else if (m_code.takeIf("для"))
        round = parseForHead();
    else if (m_code.token().kind != Kind::LineEnd && !endsBlock(m_code.token()))
        round = parseCountedHead();
    parseBlock();

    const bool isJoined = m_code.takeIf("кц_при");
    if (!isJoined)
        expectClosing("кц", opening);
    if (isJoined || m_code.takeIf("при")) {
        m_code.emit(Operation::Statement);
        m_expressions.parseAs(Type::Truth);
        m_code.emit(Operation::JumpIfNo, round);
    } else
        m_code.emit(Operation::Jump, round);
    landExits();
    m_exits.pop_back();
}

int StatementParser::parseCountedHead()
{
    const int left = m_code.declare({{}, Type::Integer});
    m_expressions.parseAs(Type::Integer);
    if (!m_code.takeIf("раза"))
        m_code.expect("раз");
    const int first = m_code.emit(Operation::Jump);
    const int round = m_code.emit(Operation::Statement);
    m_code.emit(Operation::Load, left);
    m_code.emitNumber(1);
    m_code.emit(Operation::Subtract, 0, Type::Integer);
    m_code.land(first);
    m_code.emit(Operation::Store, left);
    m_code.emit(Operation::Load, left);
    m_code.emitNumber(0);
    m_code.emit(Operation::Greater);
    m_exits.back().push_back(m_code.emit(Operation::JumpIfNo));
    return round;
}

int StatementParser::parseForHead()
{
    const std::size_t place = m_code.position();
    if (m_expressions.typeOfPlace() != Type::Integer)
        m_code.fail(Message::tr("a variable of the type '%1' is expected here").arg("цел"));
    m_code.take();
    const auto parseInto = [this](std::string_view word) {
        const int number = m_code.declare({{}, Type::Real});
        if (word == "шаг" && !m_code.token().is(word)) {
            m_code.emitNumber(1);
        } else {
            m_code.expect(word);
            m_expressions.parseAs(Type::Integer);
        }
        m_code.emit(Operation::Store, number);
        return number;
    };
    const int counter = parseInto("от");
    const int last = parseInto("до");
    const int step = parseInto("шаг");
    const auto emitOn = [this](int left, int right, Operation operation) {
        m_code.emit(Operation::Load, left);
        m_code.emit(Operation::Load, right);
        m_code.emit(operation, 0, Type::Real);
    };

    const int first = m_code.emit(Operation::Jump);
    const int round = m_code.emit(Operation::Statement);
    emitOn(counter, step, Operation::Add);
    m_code.emit(Operation::Store, counter);
    m_code.land(first);
    // The loop goes on while what is left of the way has the sign of the step.
    emitOn(last, counter, Operation::Subtract);
    m_code.emit(Operation::Load, step);
    m_code.emit(Operation::Multiply, 0, Type::Real);
    m_code.emitNumber(0);
    m_code.emit(Operation::NotLess);
    m_exits.back().push_back(m_code.emit(Operation::JumpIfNo));

    const std::size_t end = m_code.position();
    m_code.emit(Operation::Load, counter);
    m_code.moveTo(place);
    m_expressions.parseStore();
    m_code.moveTo(end);
    return round;
}

/// As in KuMir, all the values are worked out before the first is printed.
void StatementParser::parsePrint()
{
    std::vector<Type> types;
    for (bool hasMore = true; hasMore; hasMore = m_code.takeIf(",")) {
        types.push_back(m_expressions.parse());
        // A width and a number of decimals may follow, each after a colon.
        for (int format = 0; format < 2; ++format) {
            if (m_code.takeIf(":"))
                m_expressions.parseAs(Type::Integer);
            else
                m_code.emitNumber(-1);
        }
    }
    for (const Type type : types)
        m_code.emitNumber(static_cast<int>(type));
    m_code.emit(Operation::Print, static_cast<int>(types.size()));
}

void StatementParser::parseRead()
{
    for (bool hasMore = true; hasMore; hasMore = m_code.takeIf(",")) {
        if (m_code.takeIf("нс")) {
            m_code.emit(Operation::SkipLine);
            continue;
        }
        m_code.emit(Operation::Read, 0, m_expressions.typeOfPlace());
        if (m_expressions.parseStore())
            m_code.warn(Message::tr("a part of a string cannot be read"));
    }
}

} // namespace gridwright::kumir
