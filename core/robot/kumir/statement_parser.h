#pragma once

#include "core/robot/kumir/expression_parser.h"

namespace gridwright::kumir {

/// Parses the statements of one algorithm, or those that stand before the first.
class StatementParser {
public:
    explicit StatementParser(CodeBuilder& code) : m_code(code), m_expressions(code) {}

    /// Parses up to a word that no statement starts with.
    void parseBlock();
    /// Fails, naming the block that was left open, unless this word comes next.
    void expectClosing(std::string_view word, const Token& opening);
    /// Makes each `выход` outside a loop lead to the next instruction.
    void landExits();
    /// Parses a condition that must hold.
    void parseAssertion(const Token& word);

    /// Parses the bounds of a table in their brackets, and returns how many dimensions it has.
    int parseBounds();
    /// Takes a type such as `цел` or `цел таб`, and returns false if none comes next.
    static bool takeType(CodeBuilder& code, Type& type, bool& isTable);

private:
    void parseStatement();
    void parseKeywordStatement(const Token& word);
    void parseNamed();
    void parseDeclarations(Type type, bool isTable);
    int parseTableValues(Type type);
    void parseInitialValue(Type type);
    void parseUse();
    void parseBranches(const Token& opening);
    void parseIf(const Token& opening);
    void parseChoice(const Token& opening);
    void parseLoop(const Token& opening);
    /// Each of these parses a loop's head, and returns the instruction at which each round begins.
    int parseCountedHead();
    int parseForHead();
    void parsePrint();
    void parseRead();
    void endStatement();

    CodeBuilder& m_code;
    ExpressionParser m_expressions;
    /// The jumps out of the algorithm, and then those out of each open loop.
    std::vector<std::vector<int>> m_exits{{}};
    int m_openBranches = 0;
};

} // namespace gridwright::kumir
