#pragma once

#include <bit>
#include <cstdint>

namespace gridwright {

/// A set of digits: bit 0 is 1, bit 8 is 9.
using Digits = std::uint16_t;

inline constexpr Digits allDigits = 0x1FF;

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
