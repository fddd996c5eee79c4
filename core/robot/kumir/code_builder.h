#pragma once

#include "core/robot/kumir/lexer.h"
#include "core/robot/kumir/program.h"

#include <map>

namespace gridwright::kumir {

/// What the parsers of statements and of expressions share: the tokens, the names in sight and the code so
/// far. After the first error the tokens seem to end, so that the parsers need not check each step.
class CodeBuilder {
public:
    CodeBuilder(std::vector<Token> tokens, int firstTestLine)
        : m_tokens(std::move(tokens)), m_firstTestLine(firstTestLine)
    {
    }

    Program program;
    /// Whether `использовать Робот` has been met.
    bool knowsRobot = false;

    const Token& token(std::size_t ahead = 0) const
    {
        return m_error ? m_tokens.back() : m_tokens[std::min(m_position + ahead, m_tokens.size() - 1)];
    }
    Token take();
    /// Takes the next token if it is this keyword or symbol.
    bool takeIf(std::string_view word);
    void expect(std::string_view word);
    void skipLineEnds();
    std::size_t position() const { return m_position; }
    void moveTo(std::size_t position) { m_position = position; }

    void fail(Message why, int line = 0);
    /// Notes something that runs here, and that KuMir would refuse.
    void warn(Message why, int line = 0);
    /// Warns only once that the program lacks what KuMir needs around the commands.
    void warnOfFrame(Message why);
    /// Fails with what was expected and what stands there instead.
    void failExpecting(Message expected);
    const std::optional<Diagnostic>& error() const { return m_error; }
    /// Counts brackets and blocks within each other, and fails past a limit that keeps the parser's stack
    /// small.
    void nest(int levels);

    /// Returns the number of the new instruction.
    int emit(Operation operation, int argument = 0, Type type = Type::None);
    void emitNumber(double number);
    void emitConstant(Value value);
    int here() const { return static_cast<int>(program.code.size()); }
    /// Takes back the instructions from this one on.
    void discardFrom(int instruction)
    {
        program.code.resize(static_cast<std::size_t>(instruction), {Operation::Stop});
    }
    /// Makes an earlier jump lead to the next instruction.
    void land(int jump) { program.code[static_cast<std::size_t>(jump)].argument = m_landing = here(); }

    /// From here on, new variables belong to this algorithm.
    void enter(Algorithm& algorithm)
    {
        m_algorithm = &algorithm;
        m_locals.clear();
    }
    bool isInAlgorithm() const { return m_algorithm != nullptr; }
    /// Returns the variable's number. One with no name is the parser's own.
    int declare(Variable variable);
    bool isBuiltIn(const std::string& name) const;
    std::optional<int> variableNamed(const std::string& name) const;
    /// Whether the parser is in a course's test, and this line above it is the pupil's.
    bool isPupilsSeenFromTest(int line) const
    {
        return line < m_firstTestLine && m_firstTestLine <= token().line;
    }
    const Variable& variable(int number) const { return program.variables[static_cast<std::size_t>(number)]; }
    /// Fails for a name that means nothing, and suggests one that does.
    void failUnknown(const Token& name);

private:
    std::vector<Token> m_tokens;
    int m_firstTestLine;
    std::size_t m_position = 0;
    std::size_t m_taken = 0;
    int m_line = 1;
    int m_depth = 0;
    int m_landing = 0;
    bool m_lacksFrame = false;
    std::optional<Diagnostic> m_error;
    Algorithm* m_algorithm = nullptr;
    std::map<std::string, int> m_globals;
    std::map<std::string, int> m_locals;
};

} // namespace gridwright::kumir
