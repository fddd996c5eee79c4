#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace gridwright::kumir {

enum class Type : std::uint8_t { None, Integer, Real, Truth, Character, String };

/// The keyword of a type.
std::string_view nameOf(Type type);

struct Compound;

/// A value of any type. Types are checked before the run, so a value need not know its own.
struct Value {
    /// Whole numbers, truths and the codes of characters are all exact as a double.
    double number = 0;
    bool isSet = false;
    /// A string or a table.
    std::shared_ptr<Compound> compound{};

    static Value of(double number) { return {number, true}; }
    int whole() const { return static_cast<int>(number); }
};

/// The characters of a string, which never change, or the cells of a table, which all its names share.
struct Compound {
    std::u32string text{};
    std::vector<Value> cells{};
    /// The first and the last index of each dimension.
    std::vector<std::pair<int, int>> bounds{};
    /// A parameter has bounds of its own, and the cells of this table.
    std::shared_ptr<Compound> whole{};
};

/// Writes a value as `вывод` does.
std::string textOf(const Value& value, Type type);
/// Reads a whole number, a real or a truth as `ввод` does.
std::optional<double> numberOf(std::u32string word, Type type);

char32_t asSmall(char32_t letter);
char32_t asCapital(char32_t letter);

} // namespace gridwright::kumir
