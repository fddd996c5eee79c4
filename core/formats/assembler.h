#pragma once

#include "core/formats/collector.h"

namespace gridwright {

/// A judge's `ROWS COLUMNS` line.
struct SizeLine {
    std::string_view text;
    Size size;
};

/// Rows that stood together, between blank lines or titles.
struct Part {
    Table table;
    /// The last title line above it.
    std::string_view heading{};
    std::optional<SizeLine> sizeLine{};
    /// A board written on one line is neither continued nor a continuation.
    bool standsAlone = false;
};

/// Blank lines part boards, but a stray one may also cut a board. This puts such parts together again.
class Assembler {
public:
    explicit Assembler(Collector& collector) : m_collector(collector) {}

    Status add(Part part);
    Status flush();

private:
    using Parts = std::span<Part>;

    bool isWhole(Parts parts) const;
    /// How many of the parts go into the board that the first one starts.
    std::size_t lengthOfBoard(Parts parts, std::size_t& hopeless) const;
    Status hand(Parts parts);
    Status checkSize(const SizeLine& line);

    Collector& m_collector;
    /// Neighbouring parts of one width, which may belong together.
    std::vector<Part> m_run;
    std::size_t m_rows = 0;
};

} // namespace gridwright
