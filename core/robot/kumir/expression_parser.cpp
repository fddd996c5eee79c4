#include "core/robot/kumir/expression_parser.h"

#include "core/robot/kumir/builtins.h"
#include "core/text/characters.h"

#include <algorithm>
#include <climits>
#include <utility>

namespace gridwright::kumir {
namespace {

using Kind = Token::Kind;

bool isNumber(Type type)
{
    return type == Type::Integer || type == Type::Real;
}

bool isText(Type type)
{
    return type == Type::Character || type == Type::String;
}

std::optional<Operation> comparisonOf(const Token& token)
{
    for (const auto& [symbol, operation] : {std::pair("=", Operation::Equal),
                                            {"<>", Operation::Unequal},
                                            {"<", Operation::Less},
                                            {">", Operation::Greater},
                                            {">=", Operation::NotLess},
                                            {"<=", Operation::NotGreater}}) {
        if (token.is(symbol))
            return operation;
    }
    return std::nullopt;
}

} // namespace

Type ExpressionParser::parse()
{
    m_code.nest(1);
    const Type type = parseJoined("или", Operation::JumpKeepingYes, &ExpressionParser::parseConjunction);
    m_code.nest(-1);
    return type;
}

void ExpressionParser::parseAs(Type wanted)
{
    convert(parse(), wanted);
}

void ExpressionParser::convert(Type found, Type wanted)
{
    if (found == Type::Character && wanted == Type::String)
        m_code.emit(Operation::ToString, 1);
    else if (found != wanted && wanted == Type::Truth)
        m_code.fail(
            Message::tr(
                "a condition is expected here, which is 'да' or 'нет', and not a value of the type '%1'")
                .arg(nameOf(found)));
    else if (found != wanted && (found != Type::Integer || wanted != Type::Real))
        m_code.fail(Message::tr("a value of the type '%1' is expected here, and not one of the type '%2'")
                        .arg(nameOf(wanted))
                        .arg(nameOf(found)));
}

Type ExpressionParser::parseJoined(std::string_view word, Operation jump,
                                   Type (ExpressionParser::*parsePart)())
{
    Type type = (this->*parsePart)();
    while (m_code.takeIf(word)) {
        convert(type, Type::Truth);
        const int shortCut = m_code.emit(jump);
        type = (this->*parsePart)();
        convert(type, Type::Truth);
        m_code.land(shortCut);
    }
    return type;
}

Type ExpressionParser::parseConjunction()
{
    return parseJoined("и", Operation::JumpKeepingNo, &ExpressionParser::parseNegation);
}

Type ExpressionParser::parseNegation()
{
    int negations = 0;
    while (m_code.takeIf("не"))
        ++negations;
    if (negations > 1 || (negations == 1 && m_code.token().isNegated))
        m_code.warn(Message::tr("'не' stands twice in a row"));
    const Type type = parseChain(true);
    if (negations > 0)
        convert(type, Type::Truth);
    if (negations % 2 == 1)
        m_code.emit(Operation::Not);
    return type;
}

/// `а < б < в` means `а < б и б < в`. Truths are compared last, so `а < б = да` is about the first
/// comparison.
Type ExpressionParser::parseChain(bool isOfTruths)
{
    const auto parseOperand = [this, isOfTruths] { return isOfTruths ? parseChain(false) : parseSum(); };
    Type left = parseOperand();
    if ((left == Type::Truth) != isOfTruths || !comparisonOf(m_code.token()))
        return left;

    std::vector<int> shortCuts;
    while (const std::optional<Operation> operation = comparisonOf(m_code.token())) {
        m_code.take();
        const Type right = parseOperand();
        if (!comparisonOf(m_code.token()) || (!isOfTruths && typeAfterOperator() == Type::Truth)) {
            emitComparison(*operation, left, right);
            break;
        }
        const int middle = m_code.declare({{}, right});
        m_code.emit(Operation::Store, middle);
        m_code.emit(Operation::Load, middle);
        emitComparison(*operation, std::exchange(left, right), right);
        shortCuts.push_back(m_code.emit(Operation::JumpKeepingNo));
        m_code.emit(Operation::Load, middle);
    }
    for (const int jump : shortCuts)
        m_code.land(jump);
    return Type::Truth;
}

Type ExpressionParser::typeAfterOperator()
{
    const std::size_t position = m_code.position();
    const int instruction = m_code.here();
    m_code.take();
    const Type type = parseSum();
    m_code.discardFrom(instruction);
    m_code.moveTo(position);
    return type;
}

void ExpressionParser::emitComparison(Operation operation, Type left, Type right)
{
    if (isText(left) && isText(right) && (left == Type::String || right == Type::String)) {
        emitArithmetic(Operation::Order, left, right);
        m_code.emitNumber(0);
    } else if (left != right && (!isNumber(left) || !isNumber(right))) {
        m_code.fail(Message::tr("values of the types '%1' and '%2' cannot be compared")
                        .arg(nameOf(left))
                        .arg(nameOf(right)));
    } else if (left == Type::Truth && operation != Operation::Equal && operation != Operation::Unequal) {
        m_code.warn(Message::tr("truths are compared only with '=' and '<>'"));
    }
    m_code.emit(operation);
}

Type ExpressionParser::parseSum()
{
    Type type = parseProduct();
    while (m_code.token().is("+") || m_code.token().is("-")) {
        const bool adds = m_code.take().is("+");
        const Type right = parseProduct();
        const Operation plus = isText(type) && isText(right) ? Operation::Join : Operation::Add;
        type = emitArithmetic(adds ? plus : Operation::Subtract, type, right);
    }
    return type;
}

Type ExpressionParser::parseProduct()
{
    Type type = parseSigned();
    while (m_code.token().is("*") || m_code.token().is("/")) {
        const Operation operation = m_code.take().is("*") ? Operation::Multiply : Operation::Divide;
        type = emitArithmetic(operation, type, parseSigned());
    }
    return type;
}

Type ExpressionParser::parseSigned()
{
    m_code.nest(1);
    Type type = Type::None;
    if (m_code.token().is("-") || m_code.token().is("+")) {
        const Operation operation = m_code.take().is("-") ? Operation::Subtract : Operation::Add;
        m_code.emitNumber(0);
        type = emitArithmetic(operation, Type::Integer, parseSigned());
    } else {
        type = parsePrimary();
        if (m_code.takeIf("**"))
            type = emitArithmetic(Operation::Power, type, parseSigned());
    }
    m_code.nest(-1);
    return type;
}

Type ExpressionParser::emitArithmetic(Operation operation, Type left, Type right)
{
    if (operation == Operation::Join || operation == Operation::Order) {
        for (const auto& [type, depth] : {std::pair(left, 2), {right, 1}}) {
            if (type == Type::Character)
                m_code.emit(Operation::ToString, depth);
        }
        m_code.emit(operation);
        return Type::String;
    }
    if (!isNumber(left) || !isNumber(right))
        m_code.fail(Message::tr("only numbers can be calculated with, and here is a value of the type '%1'")
                        .arg(nameOf(isNumber(left) ? right : left)));
    const Type type = left == Type::Integer && right == Type::Integer && operation != Operation::Divide
                          ? Type::Integer
                          : Type::Real;
    m_code.emit(operation, 0, type);
    return type;
}

Type ExpressionParser::parsePrimary()
{
    if (m_code.takeIf("(")) {
        const Type type = parse();
        m_code.expect(")");
        return type;
    }
    if (m_code.token().is("не"))
        return parseNegation();
    const Token name = m_code.token();
    if (name.kind == Kind::Name && name.text == "дс" && !m_indexed.empty()
        && !m_code.variableNamed(name.text))
        return parseLength();
    if (name.kind != Kind::Name)
        return parseLiteral();

    const std::optional<int> variable = m_code.variableNamed(name.text);
    const std::optional<Type> type = variable ? parseVariable(*variable) : parseCall();
    if (!type)
        m_code.failUnknown(name);
    else if (type == Type::None)
        m_code.fail(Message::tr("%1 is a command, and has no value to use here").arg(inQuotes(name.text)));
    if (name.isNegated) {
        convert(type.value_or(Type::None), Type::Truth);
        m_code.emit(Operation::Not);
    }
    return type.value_or(Type::None);
}

Type ExpressionParser::parseLiteral()
{
    const Token token = m_code.token();
    const bool isTruth = token.is("да") || token.is("нет");
    if (!isTruth && !token.is("нс") && token.kind != Kind::Text && token.kind != Kind::Integer
        && token.kind != Kind::Real) {
        m_code.failExpecting(Message::tr("a value or a condition"));
        return Type::None;
    }
    m_code.take();
    if (isTruth) {
        m_code.emitNumber(token.is("да") ? 1 : 0);
        return Type::Truth;
    }
    if (token.kind == Kind::Integer || token.kind == Kind::Real) {
        const std::optional<double> number = toNumber(token.text);
        if (!number || (token.kind == Kind::Integer && *number > INT_MAX))
            m_code.fail(Message::tr("the number %1 is too large").arg(inQuotes(token.text)));
        m_code.emitNumber(number.value_or(0));
        return token.kind == Kind::Integer ? Type::Integer : Type::Real;
    }
    const std::u32string text = token.is("нс") ? U"\n" : decoded(token.text);
    m_code.emitConstant(text.size() == 1 ? Value::of(text.front())
                                         : Value{0, true, std::make_shared<Compound>(text)});
    return text.size() == 1 ? Type::Character : Type::String;
}

Type ExpressionParser::parseVariable(int number)
{
    m_code.take();
    const Variable variable = m_code.variable(number);
    const bool hasPart = parseIndices(variable);
    m_code.emit(variable.dimensions > 0 ? Operation::LoadCell : Operation::Load, number);
    if (!hasPart)
        return variable.type;
    const bool isSlice = parseRange();
    m_code.emit(isSlice ? Operation::Slice : Operation::CharacterAt);
    return isSlice ? Type::String : Type::Character;
}

bool ExpressionParser::parseIndices(const Variable& table)
{
    for (int dimension = 0; dimension < table.dimensions; ++dimension) {
        if (!m_code.takeIf(dimension == 0 ? "[" : ","))
            m_code.fail(
                Message::tr("the table %1 needs %n number(s) in square brackets", nullptr, table.dimensions)
                    .arg(inQuotes(table.name)));
        parseAs(Type::Integer);
    }
    const bool isString = table.type == Type::String;
    if (table.dimensions > 0 && isString && m_code.takeIf(","))
        return true;
    if (table.dimensions > 0)
        m_code.expect("]");
    return isString && m_code.takeIf("[");
}

Type ExpressionParser::parseLength()
{
    m_code.take();
    m_code.emit(Operation::Load, m_indexed.back());
    const auto length = std::ranges::find(
        builtins(), "длин", [](const Builtin& each) -> const auto& { return each.signature.name; });
    m_code.emit(Operation::CallBuiltin, static_cast<int>(length - builtins().begin()));
    return Type::Integer;
}

bool ExpressionParser::parseRange()
{
    m_indexed.push_back(m_code.declare({{}, Type::String}));
    m_code.emit(Operation::Store, m_indexed.back());
    m_code.emit(Operation::Load, m_indexed.back());
    parseAs(Type::Integer);
    const bool isSlice = m_code.takeIf(":");
    if (isSlice)
        parseAs(Type::Integer);
    m_code.expect("]");
    m_indexed.pop_back();
    return isSlice;
}

Type ExpressionParser::typeOfPlace()
{
    const std::optional<int> number =
        m_code.token().kind == Kind::Name ? m_code.variableNamed(m_code.token().text) : std::nullopt;
    if (!number) {
        m_code.token().kind == Kind::Name ? m_code.failUnknown(m_code.token())
                                          : m_code.failExpecting(Message::tr("a variable"));
        return Type::None;
    }
    return m_code.variable(*number).type;
}

bool ExpressionParser::parseStore()
{
    if (typeOfPlace() == Type::None)
        return false;
    const int number = *m_code.variableNamed(m_code.take().text);
    const Variable variable = m_code.variable(number);
    if (variable.mode == Variable::Mode::In)
        m_code.fail(Message::tr("%1 is an argument, which cannot be changed; declare it with 'аргрез'")
                        .arg(inQuotes(variable.name)));

    const std::size_t indices = m_code.position();
    const bool hasPart = parseIndices(variable);
    if (hasPart) {
        // The whole string is made anew, and then stored with the table's indices once more.
        m_code.emit(variable.dimensions > 0 ? Operation::LoadCell : Operation::Load, number);
        m_code.emit(Operation::ReplaceSlice, parseRange() ? 2 : 1);
        const std::size_t end = m_code.position();
        m_code.moveTo(indices);
        parseIndices(variable);
        m_code.moveTo(end);
    }
    m_code.emit(variable.dimensions > 0 ? Operation::StoreCell : Operation::Store, number);
    return hasPart;
}

std::optional<Type> ExpressionParser::parseCall()
{
    const std::string name = m_code.token().text;
    const std::vector<Algorithm>& own = m_code.program.algorithms;
    auto algorithm = std::ranges::find(
        own, name, [](const Algorithm& each) -> const auto& { return each.signature.name; });
    const auto builtin = std::ranges::find(
        builtins(), name, [](const Builtin& each) -> const auto& { return each.signature.name; });
    if (algorithm == own.end() && builtin == builtins().end())
        return std::nullopt;
    if (algorithm != own.end() && builtin != builtins().end() && m_code.isPupilsSeenFromTest(algorithm->line))
        algorithm = own.end();

    m_code.take();
    const Signature& signature = algorithm != own.end() ? algorithm->signature : builtin->signature;
    if (algorithm == own.end() && builtin->needsRobot && !m_code.knowsRobot)
        m_code.warnOfFrame(Message::tr("the program has to start with 'использовать Робот'"));
    std::vector<std::size_t> places;
    parseArguments(signature, places);
    if (algorithm != own.end())
        m_code.emit(Operation::Call, static_cast<int>(algorithm - own.begin()));
    else
        m_code.emit(Operation::CallBuiltin, static_cast<int>(builtin - builtins().begin()));

    const std::size_t end = m_code.position();
    for (; !places.empty(); places.pop_back()) {
        m_code.moveTo(places.back());
        if (parseStore())
            m_code.fail(Message::tr("a part of a string cannot take a result"));
    }
    m_code.moveTo(end);
    return signature.result;
}

void ExpressionParser::parseTableArgument(const Variable& parameter)
{
    const int table = *m_code.variableNamed(m_code.take().text);
    if (m_code.variable(table).dimensions != parameter.dimensions)
        m_code.fail(
            Message::tr("a table with %n dimension(s) is expected here", nullptr, parameter.dimensions));
    if (m_code.variable(table).mode == Variable::Mode::In && parameter.mode != Variable::Mode::In)
        m_code.fail(Message::tr("%1 is an argument, which cannot be changed; declare it with 'аргрез'")
                        .arg(inQuotes(m_code.variable(table).name)));
    m_code.emit(Operation::Load, table);
}

/// Notes in `places` where each argument stands that gets a value back.
void ExpressionParser::parseArguments(const Signature& signature, std::vector<std::size_t>& places)
{
    const Message wrongCount =
        Message::tr("%1 takes %n argument(s)", nullptr, static_cast<int>(signature.parameters.size()))
            .arg(inQuotes(signature.name));
    const bool hasBrackets = m_code.takeIf("(");
    if (hasBrackets && signature.parameters.empty())
        m_code.warn(Message::tr("an algorithm without arguments has no brackets"));
    for (const Variable& parameter : signature.parameters) {
        if (!hasBrackets || (&parameter != signature.parameters.data() && !m_code.takeIf(",")))
            m_code.fail(wrongCount);
        if ((parameter.dimensions > 0 || parameter.comesOut()) && typeOfPlace() != parameter.type)
            m_code.fail(
                Message::tr("a variable of the type '%1' is expected here").arg(nameOf(parameter.type)));
        if (m_code.error())
            return;
        if (parameter.dimensions > 0) {
            parseTableArgument(parameter);
            continue;
        }
        if (parameter.comesOut())
            places.push_back(m_code.position());
        const int before = m_code.here();
        parameter.comesOut() ? convert(parsePrimary(), parameter.type) : parseAs(parameter.type);
        // A result has no value to begin with, so what would have fetched it is taken back.
        if (!parameter.goesIn()) {
            m_code.discardFrom(before);
            m_code.emitConstant({});
        }
    }
    if (hasBrackets && !m_code.takeIf(")"))
        m_code.token().is(",") || signature.parameters.empty() ? m_code.fail(wrongCount) : m_code.expect(")");
}

} // namespace gridwright::kumir
