#include "core/robot/kumir/parser.h"

#include "core/robot/kumir/left_out.h"
#include "core/robot/kumir/statement_parser.h"
#include "core/text/characters.h"

#include <algorithm>

namespace gridwright::kumir {
namespace {

using Kind = Token::Kind;

class ProgramParser {
public:
    ProgramParser(std::vector<Token> tokens, int firstTestLine) : m_code(std::move(tokens), firstTestLine) {}

    Result<Program> parse(std::string_view entry)
    {
        // An algorithm may be called above the place where it stands, so all headings are read first.
        std::vector<std::size_t> bodies;
        while (m_code.token().kind != Kind::End) {
            if (m_code.take().is("алг")) {
                readHeading();
                bodies.push_back(m_code.position());
            }
        }
        m_code.moveTo(0);
        StatementParser opening(m_code);
        opening.parseBlock();
        opening.landExits();
        checkNothingIsLeft();
        emitEntry(entry);
        for (std::size_t index = 0; index < bodies.size(); ++index) {
            m_code.moveTo(bodies[index]);
            parseBody(m_code.program.algorithms[index], m_bounds[index]);
            checkNothingIsLeft();
        }
        return m_code.error() ? Result<Program>(Failure(*m_code.error())) : std::move(m_code.program);
    }

private:
    void checkNothingIsLeft()
    {
        m_code.skipLineEnds();
        const Token& token = m_code.token();
        if (token.kind != Kind::End && !token.is("алг"))
            m_code.fail(
                Message::tr("%1 stands outside any algorithm, or closes a block that was never opened")
                    .arg(inQuotes(token.text)),
                token.line);
    }

    void readHeading()
    {
        Algorithm algorithm{.signature = {}, .line = m_code.token().line};
        Signature& signature = algorithm.signature;
        if (bool isTable = false; StatementParser::takeType(m_code, signature.result, isTable) && isTable)
            m_code.fail(Message::tr("an algorithm cannot give a table as its value"));
        if (m_code.token().kind == Kind::Name)
            signature.name = m_code.take().text;
        if (signature.name.empty() && (m_code.token().is("(") || signature.result != Type::None))
            m_code.warn(Message::tr("an algorithm with arguments or a value needs a name"));
        m_bounds.emplace_back();
        if (m_code.takeIf("(")) {
            if (m_code.takeIf(")"))
                m_code.warn(Message::tr("an algorithm without arguments has no brackets"));
            else
                readParameters(signature);
        }
        if (m_code.token().kind != Kind::LineEnd && !m_code.token().is("нач"))
            m_code.fail(Message::tr("%1 cannot stand in the name of an algorithm")
                            .arg(inQuotes(m_code.token().text)));
        if (std::ranges::any_of(m_code.program.algorithms, [&](const Algorithm& other) {
                return other.signature.name == signature.name;
            }))
            m_code.fail(
                signature.name.empty()
                    ? Message::tr("only the first algorithm may have no name")
                    : Message::tr("the name %1 is declared a second time").arg(inQuotes(signature.name)));
        m_code.program.algorithms.push_back(std::move(algorithm));
    }

    /// A parameter's mode and type carry on to those after it.
    void readParameters(Signature& signature)
    {
        using Mode = Variable::Mode;
        Variable parameter{.name = {}, .mode = Mode::In};
        bool isTable = false;
        for (bool hasMore = true; hasMore; hasMore = m_code.takeIf(",")) {
            if (m_code.takeIf("арг"))
                parameter.mode = m_code.takeIf("рез") ? Mode::InOut : Mode::In;
            else if (m_code.takeIf("аргрез"))
                parameter.mode = Mode::InOut;
            else if (m_code.takeIf("рез"))
                parameter.mode = Mode::Out;
            if (!StatementParser::takeType(m_code, parameter.type, isTable) && parameter.type == Type::None)
                m_code.failExpecting(Message::tr("a type such as 'цел'"));
            if (m_code.token().kind != Kind::Name)
                m_code.failExpecting(Message::tr("a name"));
            parameter.name = m_code.take().text;
            parameter.dimensions = isTable ? takeBounds() : 0;
            signature.parameters.push_back(parameter);
        }
        m_code.expect(")");
    }

    /// The bounds may name other parameters, so they are parsed with the algorithm's body.
    int takeBounds()
    {
        m_bounds.back().push_back(m_code.position());
        m_code.expect("[");
        int dimensions = 0;
        while (!m_code.token().is("]") && m_code.token().kind != Kind::LineEnd
               && m_code.token().kind != Kind::End)
            dimensions += m_code.take().is(":") ? 1 : 0;
        if (dimensions == 0)
            m_code.expect(":");
        m_code.expect("]");
        return dimensions;
    }

    /// The first algorithm reads any arguments that it has, as it does in KuMir.
    void emitEntry(std::string_view entry)
    {
        const std::vector<Algorithm>& all = m_code.program.algorithms;
        const auto first = std::ranges::find_if(all, [entry](const Algorithm& each) {
            return entry.empty() ? !each.signature.name.starts_with('@') : each.signature.name == entry;
        });
        if (first == all.end() && !entry.empty())
            m_code.fail(Message::tr("the program has no algorithm %1").arg(inQuotes(entry)), 1);
        if (first != all.end()) {
            const int start = m_code.here();
            for (const Variable& parameter : first->signature.parameters) {
                if (parameter.dimensions > 0)
                    m_code.fail(Message::tr("the algorithm that runs first cannot take a table"),
                                first->line);
                if (parameter.goesIn())
                    emitQuestion(parameter);
                else
                    m_code.emitConstant({});
            }
            m_code.emit(Operation::Call, static_cast<int>(first - all.begin()));
            for (Instruction& instruction :
                 std::span(m_code.program.code).subspan(static_cast<std::size_t>(start)))
                instruction.line = first->line;
        }
        m_code.emit(Operation::Stop);
    }

    void emitQuestion(const Variable& parameter)
    {
        m_code.emitConstant(
            {0, true, std::make_shared<Compound>(decoded("Введите " + parameter.name + ": "))});
        for (const int number : {-1, -1, static_cast<int>(Type::String)})
            m_code.emitNumber(number);
        m_code.emit(Operation::Print, 1);
        m_code.emit(Operation::Read, 0, parameter.type);
    }

    void bindTables(Algorithm& algorithm, const std::vector<std::size_t>& bounds)
    {
        algorithm.copiesTables = std::ranges::any_of(m_code.program.variables, [](const Variable& each) {
            return each.isGlobal && each.dimensions > 0;
        });
        const std::size_t body = m_code.position();
        auto position = bounds.begin();
        for (const Variable& parameter : algorithm.signature.parameters) {
            if (parameter.dimensions == 0)
                continue;
            algorithm.copiesTables = algorithm.copiesTables || parameter.mode != Variable::Mode::In;
            m_code.moveTo(*position++);
            const int first = m_code.here();
            StatementParser(m_code).parseBounds();
            if (std::any_of(m_code.program.code.begin() + first, m_code.program.code.end(),
                            [](const Instruction& each) {
                                return each.operation == Operation::Call
                                       || each.operation == Operation::CallBuiltin;
                            }))
                m_code.warn(Message::tr("the bounds of a parameter cannot call an algorithm"));
            m_code.emit(Operation::Bind, m_code.variableNamed(parameter.name).value_or(0));
        }
        m_code.moveTo(body);
    }

    void parseBody(Algorithm& algorithm, const std::vector<std::size_t>& bounds)
    {
        if (m_code.isBuiltIn(algorithm.signature.name))
            m_code.warn(Message::tr("%1 is the name of an algorithm").arg(inQuotes(algorithm.signature.name)),
                        algorithm.line);
        algorithm.entry = m_code.here();
        m_code.enter(algorithm);
        for (const Variable& parameter : algorithm.signature.parameters)
            m_code.declare(parameter);
        if (algorithm.signature.result != Type::None)
            m_code.declare({"знач", algorithm.signature.result});

        if (!bounds.empty())
            bindTables(algorithm, bounds);
        StatementParser statements(m_code);
        std::optional<std::size_t> promise;
        for (m_code.skipLineEnds(); m_code.token().is("дано") || m_code.token().is("надо");
             m_code.skipLineEnds()) {
            if (m_code.token().is("дано")) {
                statements.parseAssertion(m_code.take());
                continue;
            }
            for (promise = m_code.position();
                 m_code.token().kind != Kind::LineEnd && m_code.token().kind != Kind::End;)
                m_code.take();
        }
        const Token opening = m_code.token();
        m_code.expect("нач");
        statements.parseBlock();
        statements.landExits();
        if (const std::size_t end = m_code.position(); promise) {
            m_code.moveTo(*promise);
            statements.parseAssertion(m_code.take());
            m_code.moveTo(end);
        }
        statements.expectClosing("кон", opening);
        m_code.emit(Operation::Return);
    }

    CodeBuilder m_code;
    /// For each algorithm, where the bounds of the tables among its parameters stand.
    std::vector<std::vector<std::size_t>> m_bounds;
};

Result<Program> parseScanned(const Scan& scanned, std::string_view entry, int firstTestLine)
{
    if (scanned.fault)
        return Failure(*scanned.fault);
    Result<Program> program = ProgramParser(scanned.tokens, firstTestLine).parse(entry);
    if (program)
        program->warnings.insert(program->warnings.begin(), scanned.warnings.begin(), scanned.warnings.end());
    return program;
}

} // namespace

Result<Program> parseProgram(std::string_view text, std::string_view entry, int firstTestLine)
{
    if (text.size() > mostProgramBytes)
        return errorAt(1, Message::tr("the program is longer than the limit, 1 MiB"));
    Result<Program> strict = parseScanned(scan(text, Reading::Strict), entry, firstTestLine);
    if (strict)
        return strict;

    const Scan scanned = scan(text, Reading::Forgiving);
    Result<Program> forgiving = parseScanned(scanned, entry, firstTestLine);
    if (forgiving) {
        warnAt(strict.error().place.line, refusedByKumir(strict.error().message), forgiving->warnings);
        return forgiving;
    }
    if (const std::optional<Diagnostic> leftOut = findPartLeftOut(scanned.tokens))
        return Failure(*leftOut);
    // If neither reading works, the one that got further knows the true fault.
    return forgiving.error().place.line > strict.error().place.line ? std::move(forgiving)
                                                                    : std::move(strict);
}

} // namespace gridwright::kumir
