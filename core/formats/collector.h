#pragma once

#include "core/formats/reading.h"

namespace gridwright {

/// The rows of one board, as a format common to all kinds found them.
struct Table {
    std::vector<Row> rows;
    Caption caption{};
    /// The kind that the text gave it; it settles a doubt and overrules nothing.
    std::optional<Kind> namedKind{};
};

/// Takes the boards that a reader finds, settles their kinds and keeps to the limits.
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
