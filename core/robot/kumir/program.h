#pragma once

#include "core/robot/kumir/value.h"
#include "core/text/diagnostic.h"

namespace gridwright::kumir {

// A parsed program is a list of instructions for a machine with a stack, so that deep recursion in KuMir
// needs none in C++.

enum class Operation : std::uint8_t {
    /// Begins a statement, which counts as a step.
    Statement,
    Constant,
    Load,
    Store,
    /// These take the indices from the stack, and `Declare` the bounds.
    Declare,
    LoadCell,
    StoreCell,
    /// Takes the bounds that a table has as a parameter.
    Bind,
    /// Takes a count and then that many values, and puts them into a table row by row.
    Fill,
    CharacterAt,
    Slice,
    ReplaceSlice,
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Not,
    Join,
    ToString,
    /// Leaves a number whose sign is the order of two strings.
    Order,
    Equal,
    Unequal,
    Less,
    Greater,
    NotLess,
    NotGreater,
    Jump,
    JumpIfNo,
    JumpKeepingNo,
    JumpKeepingYes,
    Call,
    CallBuiltin,
    Return,
    Stop,
    Assert,
    /// Takes this many values, each with its width and its number of decimals above it, and then their types.
    Print,
    SkipLine,
    Read
};

struct Instruction {
    Operation operation;
    /// The type that the operation works on.
    Type type = Type::None;
    /// Whether the right operand is the constant that `argument` names, and so is not on the stack.
    bool hasConstant = false;
    int line = 0;
    /// The number of a constant, a variable, an algorithm or another instruction.
    int argument = 0;
};

struct Variable {
    enum class Mode : std::uint8_t { Own, In, Out, InOut };

    std::string name;
    Type type = Type::None;
    int dimensions = 0;
    Mode mode = Mode::Own;
    bool isGlobal = false;
    /// Its place among the globals, or among the variables of its algorithm.
    int slot = 0;

    bool goesIn() const { return mode == Mode::In || mode == Mode::InOut || dimensions > 0; }
    bool comesOut() const { return (mode == Mode::Out || mode == Mode::InOut) && dimensions == 0; }
};

/// What a caller has to know of an algorithm. A call leaves the result on the stack, and above it what comes
/// out of the parameters.
struct Signature {
    std::string name;
    Type result = Type::None;
    std::vector<Variable> parameters{};
};

/// Its parameters have the first slots, and a function's `знач` has the next.
struct Algorithm {
    Signature signature;
    int line = 0;
    int entry = 0;
    int slots = 0;
    /// Whether a table that it takes could be changed under another name while it runs, and so is copied.
    bool copiesTables = false;
};

struct Program {
    /// The run begins at the first instruction, with the statements that stand before the algorithms.
    std::vector<Instruction> code;
    std::vector<Value> constants;
    std::vector<Variable> variables;
    std::vector<Algorithm> algorithms;
    int globals = 0;
    std::vector<Diagnostic> warnings;
};

/// A course calls a pupil's algorithm from the one with this name.
inline constexpr std::string_view testAlgorithm = "@тестирование";

} // namespace gridwright::kumir
