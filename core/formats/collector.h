#pragma once

#include "core/formats/reading.h"

namespace gridwright {

/// The rows of one board, found by a format that can hold any kind of board.
struct Table {
    std::vector<Row> rows;
    Caption caption{};
    /// The kind that the text names, as in `# maze`. It is used only if the rows are ambiguous.
    std::optional<Kind> namedKind{};
};

/// Gathers the boards that a reader finds, decides their kinds and enforces the limit on their number.
class Collector {
public:
    Collector(Source& source, const ReadOptions& options) : m_source(source), m_options(options) {}

    Source& source() { return m_source; }
    std::optional<Kind> forcedKind() const { return m_options.kind; }

    Status add(Entry entry, std::string_view where);
    Status add(Table table);
    const Board& lastBoard() const { return m_reading.entries.back().board; }

    Result<Reading> finish(const Format& format);

private:
    Result<Kind> kindOf(const Table& table);

    Source& m_source;
    const ReadOptions& m_options;
    Reading m_reading;
    std::optional<Kind> m_lastNamedKind;
};

} // namespace gridwright
