#include "core/robot/kumir/interpreter.h"

#include "core/robot/kumir/builtins.h"
#include "core/robot/kumir/console.h"
#include "core/robot/kumir/parser.h"
#include "core/robot/kumir/tables.h"
#include "core/text/characters.h"

#include <climits>
#include <cmath>
#include <utility>

namespace gridwright::kumir {
namespace {

class Machine {
public:
    Machine(const Program& program, Runtime& runtime)
        : m_program(program),
          m_runtime(runtime),
          m_memory(runtime),
          m_tables(runtime.log, m_memory),
          m_console(runtime, m_memory),
          m_stack(static_cast<std::size_t>(program.globals))
    {
    }

    void run()
    {
        RunLog& log = m_runtime.log;
        const std::span code(m_program.code);
        while (log.isRunning()) {
            const Instruction& instruction = code[m_next++];
            log.setLine(instruction.line);
            perform(instruction);
        }
    }

private:
    /// A running algorithm. Its variables lie on the stack from `base` on.
    struct Frame {
        const Algorithm* algorithm;
        std::size_t base;
        std::size_t returnTo;
    };

    [[gnu::always_inline]] void perform(const Instruction& instruction)
    {
        const auto argument = static_cast<std::size_t>(instruction.argument);
        switch (instruction.operation) {
        case Operation::Statement: m_runtime.steps.step(instruction.line); break;
        case Operation::Constant: m_stack.push_back(m_program.constants[argument]); break;
        case Operation::Load: load(m_program.variables[argument]); break;
        case Operation::Store: store(m_program.variables[argument]); break;
        case Operation::Declare: declare(m_program.variables[argument]); break;
        case Operation::LoadCell: loadCell(m_program.variables[argument]); break;
        case Operation::StoreCell: storeCell(m_program.variables[argument]); break;
        case Operation::Bind: bind(m_program.variables[argument]); break;
        case Operation::Fill: fill(m_program.variables[argument]); break;
        case Operation::CharacterAt: takeSlice(1); break;
        case Operation::Slice: takeSlice(2); break;
        case Operation::ReplaceSlice: replaceSlice(argument); break;
        case Operation::Add: calculate(instruction, std::plus()); break;
        case Operation::Subtract: calculate(instruction, std::minus()); break;
        case Operation::Multiply: calculate(instruction, std::multiplies()); break;
        case Operation::Divide: divide(instruction); break;
        case Operation::Power:
            calculate(instruction, [](double base, double exponent) { return std::pow(base, exponent); });
            break;
        case Operation::Not: m_stack.back().number = 1 - m_stack.back().number; break;
        case Operation::Join: join(); break;
        case Operation::ToString:
            fromTop(argument) = m_memory.makeString({static_cast<char32_t>(fromTop(argument).whole())});
            break;
        case Operation::Order: order(); break;
        case Operation::Equal: compare(instruction, std::equal_to()); break;
        case Operation::Unequal: compare(instruction, std::not_equal_to()); break;
        case Operation::Less: compare(instruction, std::less()); break;
        case Operation::Greater: compare(instruction, std::greater()); break;
        case Operation::NotLess: compare(instruction, std::greater_equal()); break;
        case Operation::NotGreater: compare(instruction, std::less_equal()); break;
        case Operation::Jump: m_next = argument; break;
        case Operation::JumpIfNo: m_next = popNumber() == 0 ? argument : m_next; break;
        case Operation::JumpKeepingNo: jumpKeeping(0, argument); break;
        case Operation::JumpKeepingYes: jumpKeeping(1, argument); break;
        case Operation::Call: call(m_program.algorithms[argument]); break;
        case Operation::CallBuiltin: callBuiltin(m_builtins[argument]); break;
        case Operation::Return: leave(); break;
        case Operation::Stop:
            takeMarkOfTest();
            m_runtime.log.stop(RobotRun::End::Finished);
            break;
        case Operation::Assert: checkAssertion(); break;
        case Operation::Print: print(argument); break;
        case Operation::SkipLine: m_console.skipLine(); break;
        case Operation::Read: m_stack.push_back(m_console.read(instruction.type)); break;
        }
    }

    void fail(Message why) { m_runtime.log.fail(std::move(why)); }
    Value& fromTop(std::size_t depth) { return m_stack[m_stack.size() - depth]; }
    void drop(std::size_t count) { m_stack.resize(m_stack.size() - count); }
    double popNumber()
    {
        const double number = m_stack.back().number;
        m_stack.pop_back();
        return number;
    }
    Value& placeOf(const Variable& variable)
    {
        return m_stack[(variable.isGlobal ? 0 : m_frames.back().base)
                       + static_cast<std::size_t>(variable.slot)];
    }

    /// Building a message is kept out of the instructions that run most.
    [[gnu::noinline]] void failUnset(const std::string& name)
    {
        fail(Message::tr("%1 has no value yet").arg(inQuotes(name)));
    }

    void note(const std::string& name, const Value& value, Type type, bool isGlobal)
    {
        constexpr std::size_t longestShown = 40;
        if (!m_runtime.log.keepsTrace() || name.empty() || !value.isSet)
            return;
        const Value shown = type == Type::String
                                ? Value{0, true,
                                        std::make_shared<Compound>(
                                            U'"' + value.compound->text.substr(0, longestShown) + U'"')}
                                : value;
        m_runtime.log.noteVariable(name, textOf(shown, type), isGlobal);
    }

    void load(const Variable& variable)
    {
        if (!m_stack.emplace_back(placeOf(variable)).isSet)
            failUnset(variable.name);
    }

    void store(const Variable& variable)
    {
        if (m_runtime.log.keepsTrace())
            note(variable.name, m_stack.back(), variable.type, variable.isGlobal);
        placeOf(variable) = std::move(m_stack.back());
        m_stack.pop_back();
    }

    std::span<const Value> top(std::size_t count) const { return std::span(m_stack).last(count); }

    void declare(const Variable& variable)
    {
        const auto count = 2 * static_cast<std::size_t>(variable.dimensions);
        placeOf(variable) = {};
        if (count > 0)
            placeOf(variable) = m_tables.make(variable, top(count));
        drop(count);
    }

    void bind(const Variable& table)
    {
        const auto count = 2 * static_cast<std::size_t>(table.dimensions);
        placeOf(table) = m_tables.asParameter(table, placeOf(table), top(count));
        drop(count);
    }

    std::string nameOfCell(const Variable& table) const
    {
        return Tables::nameOfCell(table, top(static_cast<std::size_t>(table.dimensions)));
    }

    /// Finds the cell whose indices are on the stack, or ends the run and returns null.
    Value* cellOf(const Variable& table)
    {
        if (Compound* compound = placeOf(table).compound.get())
            return m_tables.cellOf(table, *compound, top(static_cast<std::size_t>(table.dimensions)));
        failUnset(table.name);
        return nullptr;
    }

    void fill(const Variable& table)
    {
        const auto count = static_cast<std::size_t>(popNumber());
        std::vector<Value>& cells = placeOf(table).compound->cells;
        if (count > cells.size())
            fail(Message::tr("there are more values than the table %1 has cells").arg(inQuotes(table.name)));
        else
            std::ranges::copy(top(count), cells.begin());
        drop(count);
    }

    void loadCell(const Variable& table)
    {
        const Value* cell = cellOf(table);
        if (!cell)
            return;
        if (!cell->isSet)
            failUnset(nameOfCell(table));
        drop(static_cast<std::size_t>(table.dimensions));
        m_stack.push_back(*cell);
    }

    void storeCell(const Variable& table)
    {
        const auto depth = static_cast<std::size_t>(table.dimensions) + 1;
        if (Value* cell = cellOf(table)) {
            *cell = fromTop(depth);
            if (m_runtime.log.keepsTrace() && cell - Tables::cellsOf(*placeOf(table).compound).data() < 100)
                note(nameOfCell(table), *cell, table.type, table.isGlobal);
        }
        drop(depth);
    }

    void failOutside(const std::u32string& text, int index)
    {
        fail(Message::tr("the string has %n character(s), and so none with the number %1", nullptr,
                         static_cast<int>(text.size()))
                 .arg(index));
    }

    /// A slice that ends before it starts is empty.
    void takeSlice(std::size_t indices)
    {
        const std::u32string& text = fromTop(indices + 1).compound->text;
        const int first = fromTop(indices).whole();
        const int last = fromTop(1).whole();
        if (first < 1 || first > std::ssize(text) || last > std::ssize(text)) {
            failOutside(text, first < 1 || first > std::ssize(text) ? first : last);
            return;
        }
        drop(indices);
        const auto offset = static_cast<std::size_t>(first - 1);
        if (indices == 1)
            m_stack.back() = Value::of(text[offset]);
        else
            m_stack.back() = m_memory.makeString(
                text.substr(offset, last < first ? 0 : static_cast<std::size_t>(last) - offset));
    }

    /// Text that is given to a slice which ends before it starts goes in after the slice's first character.
    void replaceSlice(std::size_t indices)
    {
        std::u32string text = fromTop(indices + 1).compound->text;
        const std::u32string& part = fromTop(indices + 2).compound->text;
        const int first = fromTop(indices).whole();
        const int last = fromTop(1).whole();
        const bool hasFirst = first >= (last < first ? 0 : 1) && first <= std::ssize(text);
        if (!hasFirst || last > std::ssize(text))
            failOutside(text, hasFirst ? last : first);
        else if (indices == 1 && part.size() != 1)
            fail(Message::tr("one character of a string can take only one character"));
        else if (last < first)
            text.insert(static_cast<std::size_t>(first), part);
        else
            text.replace(static_cast<std::size_t>(first) - 1, static_cast<std::size_t>(last - first) + 1,
                         part);
        drop(indices + 1);
        m_stack.back() = m_memory.makeString(std::move(text));
    }

    void print(std::size_t count)
    {
        const std::span<const Value> items = top(4 * count);
        for (std::size_t item = 0; item < count; ++item)
            m_console.print(items[3 * item], static_cast<Type>(items[3 * count + item].whole()),
                            items[3 * item + 1].whole(), items[3 * item + 2].whole());
        drop(4 * count);
    }

    void join()
    {
        fromTop(2) = m_memory.makeString(fromTop(2).compound->text + fromTop(1).compound->text);
        drop(1);
    }

    void order()
    {
        m_runtime.steps.charge(fromTop(1).compound->text.size() / 64);
        fromTop(2) = Value::of(fromTop(2).compound->text.compare(fromTop(1).compound->text));
        drop(1);
    }

    double checked(double number, Type type)
    {
        if (type == Type::Integer ? number >= INT_MIN && number <= INT_MAX && number == std::floor(number)
                                  : std::isfinite(number))
            return number;
        if (type == Type::Integer)
            fail(Message::tr("the result is not a whole number from −2147483648 to 2147483647"));
        else
            fail(std::isnan(number)
                     ? Message::tr("this calculation has no result, as with the root of a negative number")
                     : Message::tr("the result is too large"));
        return 0;
    }

    double takeRight(const Instruction& instruction)
    {
        return instruction.hasConstant
                   ? m_program.constants[static_cast<std::size_t>(instruction.argument)].number
                   : popNumber();
    }

    void calculate(const Instruction& instruction, auto operation)
    {
        const double right = takeRight(instruction);
        m_stack.back().number =
            checked(operation(m_stack.back().number, right),
                    instruction.operation == Operation::Divide ? Type::Real : instruction.type);
    }

    void divide(const Instruction& instruction)
    {
        if (m_stack.back().number == 0)
            fail(Message::tr("nothing can be divided by zero"));
        else
            calculate(instruction, std::divides());
    }

    void compare(const Instruction& instruction, auto holds)
    {
        const double right = takeRight(instruction);
        giveTruth(holds(popNumber(), right));
    }

    /// Nearly every condition is followed by its jump, which then needs no turn of the main loop.
    void giveTruth(bool holds)
    {
        if (const Instruction& next = m_program.code[m_next]; next.operation == Operation::JumpIfNo)
            m_next = holds ? m_next + 1 : static_cast<std::size_t>(next.argument);
        else
            m_stack.push_back(Value::of(holds ? 1 : 0));
    }

    void jumpKeeping(double truth, std::size_t target)
    {
        if (m_stack.back().number == truth)
            m_next = target;
        else
            m_stack.pop_back();
    }

    void checkAssertion()
    {
        if (fromTop(2).number == 0)
            fail(Message::tr("the condition after '%1' does not hold").arg(textOf(fromTop(1), Type::String)));
        drop(2);
    }

    void call(const Algorithm& algorithm)
    {
        const std::vector<Variable>& parameters = algorithm.signature.parameters;
        const std::size_t base = m_stack.size() - parameters.size();
        const std::size_t end = base + static_cast<std::size_t>(algorithm.slots);
        if (m_frames.size() >= mostCalls || end * sizeof(Value) > mostMebibytes << 20) {
            fail(
                Message::tr(
                    "algorithms have called each other too deep, over %1 times; look for one that calls itself without end")
                    .arg(m_frames.size()));
            return;
        }
        m_frames.push_back({&algorithm, base, std::exchange(m_next, algorithm.entry)});
        m_stack.resize(end);
        m_runtime.steps.charge((end - base) / 64);
        m_runtime.log.noteCall(true);
        for (std::size_t i = 0; i < parameters.size(); ++i) {
            if (parameters[i].dimensions == 0)
                note(parameters[i].name, m_stack[base + i], parameters[i].type, false);
            else if (algorithm.copiesTables && parameters[i].mode == Variable::Mode::In)
                m_stack[base + i] = m_tables.copyOf(m_stack[base + i]);
        }
    }

    /// Puts the result and the parameters that come out in the place of all that lies from `base` on.
    void handBack(const Signature& signature, std::size_t base, Value result)
    {
        std::size_t end = base;
        for (std::size_t i = 0; i < signature.parameters.size(); ++i) {
            if (signature.parameters[i].comesOut())
                std::swap(m_stack[end++], m_stack[base + i]);
        }
        m_stack.resize(end);
        if (signature.result != Type::None)
            m_stack.insert(m_stack.begin() + static_cast<std::ptrdiff_t>(base), std::move(result));
    }

    /// A course's test gives its value as the mark, also when it ends with `стоп`.
    void takeMarkOfTest()
    {
        if (m_frames.empty())
            return;
        const Signature& signature = m_frames.front().algorithm->signature;
        if (signature.name != testAlgorithm || signature.result == Type::None)
            return;
        if (const Value& result = m_stack[m_frames.front().base + signature.parameters.size()]; result.isSet)
            m_runtime.log.run().mark =
                m_runtime.log.run().mark.value_or(static_cast<int>(std::clamp(result.number, 0.0, 10.0)));
    }

    void leave()
    {
        const auto [algorithm, base, returnTo] = m_frames.back();
        const Signature& signature = algorithm->signature;
        const Value result =
            signature.result == Type::None ? Value() : m_stack[base + signature.parameters.size()];
        const bool isTest = signature.name == testAlgorithm;
        if (isTest)
            takeMarkOfTest();
        // Nothing uses the value of the algorithm that runs first.
        const bool isFirst = m_frames.size() == 1 && m_program.code[returnTo].operation == Operation::Stop;
        if (signature.result != Type::None && !result.isSet && !isTest && !isFirst)
            fail(Message::tr("the algorithm %1 has ended without giving 'знач' a value")
                     .arg(inQuotes(signature.name)));
        handBack(signature, base, result);
        m_frames.pop_back();
        m_next = returnTo;
        // The first algorithm's variables stay in sight at the end of the run.
        if (!m_frames.empty())
            m_runtime.log.noteCall(false);
    }

    void callBuiltin(const Builtin& builtin)
    {
        const std::size_t base = m_stack.size() - builtin.signature.parameters.size();
        Value result = builtin.run(
            {m_runtime, m_runtime.robot, m_memory, m_random, m_waited, std::span(m_stack).subspan(base)});
        if (builtin.signature.result == Type::Integer || builtin.signature.result == Type::Real)
            result.number = checked(result.number, builtin.signature.result);
        // The robot's commands and questions have no parameters, and are most of what a program calls.
        if (base < m_stack.size())
            handBack(builtin.signature, base, std::move(result));
        else if (builtin.signature.result == Type::Truth)
            giveTruth(result.number != 0);
        else if (builtin.signature.result != Type::None)
            m_stack.push_back(std::move(result));
    }

    const Program& m_program;
    Runtime& m_runtime;
    const std::vector<Builtin>& m_builtins = builtins();
    Memory m_memory;
    Tables m_tables;
    Console m_console;
    double m_waited = 0;
    /// The seed is fixed, so that a pupil's run can be shown again as it was marked.
    Random m_random{1};
    /// The globals lie at the bottom.
    std::vector<Value> m_stack;
    std::vector<Frame> m_frames;
    std::size_t m_next = 0;
};

} // namespace

RobotRun run(const Program& program, const Maze& field, const RunOptions& options)
{
    Runtime runtime(field, options);
    runtime.log.run().warnings = program.warnings;
    Machine(program, runtime).run();
    return runtime.log.finish();
}

RobotRun run(std::string_view text, const Maze& field, const RunOptions& options)
{
    const Result<Program> program = parseProgram(text, options.function, options.firstTestLine);
    return program ? run(*program, field, options) : failedRun(field, options, program.error());
}

} // namespace gridwright::kumir
