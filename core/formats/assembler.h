#pragma once

#include "core/formats/collector.h"

namespace gridwright {

/// Rows that stood together, between blank lines or titles.
struct Part {
    Table table;
    /// The last title line above the rows.
    std::string_view heading{};
    /// Whether the rows must not be joined to other parts, as for a one-line board or a labelled table.
    bool standsAlone = false;
};

/// Groups parts into boards. Blank lines separate boards, but a stray blank line may also cut one board in
/// two, so such parts are joined again.
class Assembler {
public:
    explicit Assembler(Collector& collector) : m_collector(collector) {}

    Status add(Part part);
    /// The part that was added last, or null if it has been passed on.
    Part* lastPart() { return m_run.empty() ? nullptr : &m_run.back(); }
    Status flush();

private:
    using Parts = std::span<Part>;

    bool isWhole(Parts parts) const;
    /// How many of the parts go into the board that the first one starts.
    std::size_t lengthOfBoard(Parts parts, std::size_t& searchedParts) const;
    Status addBoard(Parts parts);
    Status checkSize(const NumberPair& line);
    Status checkHeading(const Part& part) const;

    Collector& m_collector;
    /// Neighbouring parts of one width, which may belong together.
    std::vector<Part> m_run;
    std::size_t m_rows = 0;
};

} // namespace gridwright
