#pragma once

#include <bit>
#include <cstdint>
#include <string>

namespace gridwright {

/// A set of digits: bit 0 is 1, bit 15 is 16.
using Digits = std::uint16_t;

constexpr Digits digitsUpTo(int side)
{
    return static_cast<Digits>((1U << side) - 1);
}

/// The digits after 9 are `A` to `G`.
inline constexpr std::string_view digitSymbols = "123456789ABCDEFG";

inline std::string digitName(int digit)
{
    return {digitSymbols[static_cast<std::size_t>(digit - 1)]};
}

/// The digit that a symbol stands for, or 0.
constexpr int digitOf(char symbol)
{
    return static_cast<int>(digitSymbols.find(symbol) + 1);
}

constexpr Digits onlyDigit(int digit)
{
    return static_cast<Digits>(1U << (digit - 1));
}

constexpr Digits without(Digits digits, Digits unwanted)
{
    return static_cast<Digits>(digits & ~unwanted);
}

constexpr int lowestDigit(Digits digits)
{
    return std::countr_zero(digits) + 1;
}

/// What a range-for needs to visit a set's digits in rising order.
struct DigitRange {
    Digits rest = 0;

    constexpr DigitRange begin() const { return *this; }
    static constexpr DigitRange end() { return {}; }
    constexpr int operator*() const { return lowestDigit(rest); }
    constexpr void operator++() { rest &= static_cast<Digits>(rest - 1); }
    friend constexpr bool operator==(DigitRange, DigitRange) = default;
};

constexpr DigitRange digitsIn(Digits digits)
{
    return {digits};
}

} // namespace gridwright
