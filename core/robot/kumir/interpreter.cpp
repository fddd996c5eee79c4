#include "core/robot/kumir/interpreter.h"

#include "core/robot/kumir/builtins.h"
#include "core/robot/kumir/console.h"
#include "core/robot/kumir/parser.h"
#include "core/text/characters.h"

#include <climits>
#include <cmath>
#include <utility>

namespace gridwright::kumir {
namespace {

class Machine {
public:
    Machine(const Program& program, Robot& robot)
        : m_program(program),
          m_robot(robot),
          m_memory(robot),
          m_console(robot, m_memory),
          m_stack(static_cast<std::size_t>(program.globals))
    {
    }

    void run()
    {
        Robot& robot = m_robot;
        const std::span code(m_program.code);
        while (robot.isRunning()) {
            const Instruction& instruction = code[m_next++];
            robot.setLine(instruction.line);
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
        case Operation::Statement: m_robot.step(instruction.line); break;
        case Operation::Constant: m_stack.push_back(m_program.constants[argument]); break;
        case Operation::Load: load(m_program.variables[argument]); break;
        case Operation::Store: store(m_program.variables[argument]); break;
        case Operation::Declare: declare(m_program.variables[argument]); break;
        case Operation::LoadCell: loadCell(m_program.variables[argument]); break;
        case Operation::StoreCell: storeCell(m_program.variables[argument]); break;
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
            m_robot.stop(RobotRun::End::Finished);
            break;
        case Operation::Assert: checkAssertion(); break;
        case Operation::Print:
            m_console.print(fromTop(argument + 1), instruction.type, std::span(m_stack).last(argument));
            drop(argument + 1);
            break;
        case Operation::Read: m_stack.push_back(m_console.read(instruction.type)); break;
        }
    }

    void fail(Message why) { m_robot.stop(RobotRun::End::Error, std::move(why)); }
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
        if (!m_robot.keepsTrace() || name.empty() || !value.isSet)
            return;
        const Value shown = type == Type::String
                                ? Value{0, true,
                                        std::make_shared<Compound>(
                                            U'"' + value.compound->text.substr(0, longestShown) + U'"')}
                                : value;
        m_robot.noteVariable(name, textOf(shown, type), isGlobal);
    }

    void load(const Variable& variable)
    {
        if (!m_stack.emplace_back(placeOf(variable)).isSet)
            failUnset(variable.name);
    }

    void store(const Variable& variable)
    {
        if (m_robot.keepsTrace())
            note(variable.name, m_stack.back(), variable.type, variable.isGlobal);
        placeOf(variable) = std::move(m_stack.back());
        m_stack.pop_back();
    }

    void declare(const Variable& variable)
    {
        std::vector<std::pair<int, int>> bounds;
        const auto count = 2 * static_cast<std::size_t>(variable.dimensions);
        for (std::size_t depth = count; depth > 0; depth -= 2)
            bounds.emplace_back(fromTop(depth).whole(), fromTop(depth - 1).whole());
        drop(count);
        placeOf(variable) = {};
        if (count > 0)
            placeOf(variable) = m_memory.makeTable(std::move(bounds));
    }

    std::string nameOfCell(const Variable& table)
    {
        return table.name + '['
               + commaList(std::span(m_stack).last(static_cast<std::size_t>(table.dimensions)),
                           [](const Value& index) { return std::to_string(index.whole()); })
               + ']';
    }

    /// Finds the cell whose indices are on the stack, or ends the run and returns null.
    Value* cellOf(const Variable& table)
    {
        Compound* compound = placeOf(table).compound.get();
        if (!compound) {
            failUnset(table.name);
            return nullptr;
        }
        std::size_t offset = 0;
        for (std::size_t depth = compound->bounds.size(); const auto& [first, last] : compound->bounds) {
            const int index = fromTop(depth--).whole();
            if (index < first || index > last) {
                fail(Message::tr("there is no cell %1, because that index runs from %2 to %3")
                         .arg(inQuotes(nameOfCell(table)))
                         .arg(first)
                         .arg(last));
                return nullptr;
            }
            offset = offset * static_cast<std::size_t>(1 + std::int64_t{last} - first)
                     + static_cast<std::size_t>(std::int64_t{index} - first);
        }
        return &compound->cells[offset];
    }

    void fill(const Variable& table)
    {
        const auto count = static_cast<std::size_t>(popNumber());
        std::vector<Value>& cells = placeOf(table).compound->cells;
        if (count > cells.size())
            fail(Message::tr("there are more values than the table %1 has cells").arg(inQuotes(table.name)));
        else
            std::ranges::move(std::span(m_stack).last(count), cells.begin());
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
            if (m_robot.keepsTrace() && cell - placeOf(table).compound->cells.data() < 100)
                note(nameOfCell(table), *cell, table.type, table.isGlobal);
        }
        drop(depth);
    }

    /// The start and the length that one or two indices on the stack give in the string under them.
    std::optional<std::pair<std::size_t, std::size_t>> sliceOf(std::size_t indices)
    {
        const auto length = std::ssize(fromTop(indices + 1).compound->text);
        const std::int64_t first = fromTop(indices).whole();
        const std::int64_t last = fromTop(1).whole();
        if (first >= 1 && last <= length && first <= last + 1)
            return std::pair(first - 1, last - first + 1);
        fail(Message::tr("the string has %n character(s), and so none with the number %1", nullptr,
                         static_cast<int>(length))
                 .arg(first < 1 || last <= length ? first : last));
        return std::nullopt;
    }

    void takeSlice(std::size_t indices)
    {
        const auto slice = sliceOf(indices);
        if (!slice)
            return;
        drop(indices);
        const std::u32string& text = m_stack.back().compound->text;
        m_stack.back() = indices == 1 ? Value::of(text[slice->first])
                                      : m_memory.makeString(text.substr(slice->first, slice->second));
    }

    void replaceSlice(std::size_t indices)
    {
        const auto slice = sliceOf(indices);
        if (!slice)
            return;
        std::u32string text = fromTop(indices + 1).compound->text;
        drop(indices + 1);
        m_stack.back() = m_memory.makeString(
            std::move(text.replace(slice->first, slice->second, m_stack.back().compound->text)));
    }

    void join()
    {
        fromTop(2) = m_memory.makeString(fromTop(2).compound->text + fromTop(1).compound->text);
        drop(1);
    }

    void order()
    {
        m_robot.charge(fromTop(1).compound->text.size() / 64);
        fromTop(2) = Value::of(fromTop(2).compound->text.compare(fromTop(1).compound->text));
        drop(1);
    }

    double checked(double number, Type type)
    {
        if (type == Type::Integer ? std::abs(number) <= INT_MAX && number == std::floor(number)
                                  : std::isfinite(number))
            return number;
        if (type == Type::Integer)
            fail(Message::tr("the result is not a whole number from −2147483647 to 2147483647"));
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
        const std::size_t top = base + static_cast<std::size_t>(algorithm.slots);
        if (m_frames.size() >= mostCalls || top * sizeof(Value) > mostMebibytes << 20) {
            fail(
                Message::tr(
                    "algorithms have called each other too deep, over %1 times; look for one that calls itself without end")
                    .arg(m_frames.size()));
            return;
        }
        m_frames.push_back({&algorithm, base, std::exchange(m_next, algorithm.entry)});
        m_stack.resize(top);
        m_robot.charge((top - base) / 64);
        m_robot.noteCall(true);
        for (std::size_t i = 0; i < parameters.size(); ++i) {
            if (parameters[i].dimensions == 0)
                note(parameters[i].name, m_stack[base + i], parameters[i].type, false);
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
            m_robot.run().mark =
                m_robot.run().mark.value_or(static_cast<int>(std::clamp(result.number, 0.0, 10.0)));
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
        if (signature.result != Type::None && !result.isSet && !isTest)
            fail(Message::tr("the algorithm %1 has ended without giving 'знач' a value")
                     .arg(inQuotes(signature.name)));
        for (std::size_t i = 0; i < signature.parameters.size(); ++i) {
            if (signature.parameters[i].comesOut() && !m_stack[base + i].isSet)
                failUnset(signature.parameters[i].name);
        }
        handBack(signature, base, result);
        m_frames.pop_back();
        m_next = returnTo;
        // The first algorithm's variables stay in sight at the end of the run.
        if (!m_frames.empty())
            m_robot.noteCall(false);
    }

    void callBuiltin(const Builtin& builtin)
    {
        const std::size_t base = m_stack.size() - builtin.signature.parameters.size();
        Value result = builtin.run({m_robot, m_random, std::span(m_stack).subspan(base), m_makeString});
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
    Robot& m_robot;
    const std::vector<Builtin>& m_builtins = builtins();
    Memory m_memory;
    Console m_console;
    std::function<Value(std::u32string)> m_makeString = std::bind_front(&Memory::makeString, &m_memory);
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
    Robot robot(field, options);
    robot.run().warnings = program.warnings;
    Machine(program, robot).run();
    return robot.finish();
}

RobotRun run(std::string_view text, const Maze& field, const RunOptions& options)
{
    const Result<Program> program = parseProgram(text, options.function, options.firstTestLine);
    return program ? run(*program, field, options) : failedRun(field, options, program.error());
}

} // namespace gridwright::kumir
