#pragma once

#include "core/robot/kumir/code_builder.h"

namespace gridwright::kumir {

/// Parses expressions, calls and the places that values are put in, and checks their types.
class ExpressionParser {
public:
    explicit ExpressionParser(CodeBuilder& code) : m_code(code) {}

    /// Each of these leaves the value on the stack.
    Type parse();
    void parseAs(Type wanted);
    /// Parses the call that starts at the next name. There is no value if no algorithm has that name.
    std::optional<Type> parseCall();

    /// The type of the place that starts at the next name.
    Type typeOfPlace();
    /// Parses a variable, a cell of a table or a part of a string, and puts the value on the stack there. It
    /// returns whether that was a part of a string.
    bool parseStore();
    /// Makes the value on the stack one of the wanted type, or fails.
    void convert(Type found, Type wanted);

private:
    Type parseJoined(std::string_view word, Operation jump, Type (ExpressionParser::*parsePart)());
    Type parseConjunction();
    Type parseNegation();
    Type parseChain(bool isOfTruths);
    Type typeAfterOperator();
    void emitComparison(Operation operation, Type left, Type right);
    Type parseSum();
    Type parseProduct();
    Type parseSigned();
    Type parsePrimary();
    Type parseLiteral();
    Type parseVariable(int number);
    Type emitArithmetic(Operation operation, Type left, Type right);
    /// Returns whether a part of a string is named after the table's own indices.
    bool parseIndices(const Variable& table);
    /// Parses `i]` or `i:j]` of a string, and returns whether it had two indices.
    bool parseRange();
    /// `дс` is the length of the string whose index it stands in.
    Type parseLength();
    void parseTableArgument(const Variable& parameter);
    void parseArguments(const Signature& signature, std::vector<std::size_t>& places);

    CodeBuilder& m_code;
    /// The variables that keep the strings whose indices are being parsed.
    std::vector<int> m_indexed;
};

} // namespace gridwright::kumir
