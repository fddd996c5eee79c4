#pragma once

#include <cstdint>
#include <utility>

namespace gridwright {

/// Seeded numbers that are the same on every platform, which the standard distributions are not.
/// The generator is SplitMix64.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9E3779B97F4A7C15;
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
        return bits ^ bits >> 31;
    }

    /// A number from 0 to `bound` - 1. The bound must be positive.
    template <class Integer>
    Integer below(Integer bound)
    {
        return static_cast<Integer>(next() % static_cast<std::uint64_t>(bound));
    }

    template <class List>
    auto& oneOf(List& list)
    {
        return list[below(list.size())];
    }

    template <class List>
    void shuffle(List& list)
    {
        for (auto count = list.size(); count > 1; --count)
            std::swap(list[count - 1], list[below(count)]);
    }

private:
    std::uint64_t m_state;
};

} // namespace gridwright
