#pragma once

#include "core/formats/reading.h"
#include "core/maze/formats/cell_grid.h"

namespace gridwright {

/// The rows of one board, found by a format that can hold any kind of board.
struct Table {
    /// What the digits 0 and 1 mean, where the text says so.
    enum class Spelling { Unsaid, Codes, Matrix, Cells };

    std::vector<Row> rows;
    Caption caption{};
    /// The kind that the text names, as in `# maze`. It is used only if the rows are ambiguous.
    std::optional<Kind> namedKind{};
    Spelling spelling = Spelling::Unsaid;
    GridFrame frame{};

    /// Takes a line such as `# maze` or `# cells`, and returns false if it is any other line.
    bool takeNaming(std::string_view line);
};

/// Gathers the boards that a reader finds, decides their kinds and enforces the limit on their number.
class Collector {
public:
    Collector(Source& source, const ReadOptions& options) : m_source(source), m_options(options) {}

    Source& source() { return m_source; }
    std::optional<Kind> forcedKind() const { return m_options.kind; }

    Status add(Entry entry, std::string_view where);
    Status add(Table table);
    /// Notes where the cells of the board that is added next stand in the text, if that is asked for.
    void keepPlacesOf(Rows rows);
    /// Adds the boards of a part of the text that is in another format.
    Status addAll(Reading part, int linesAbove);
    bool isLastAMatrix() const { return m_isLastAMatrix; }
    const Board& lastBoard() const { return m_reading.entries.back().board; }

    Result<Reading> finish(const Format& format);

private:
    Result<Kind> kindOf(const Table& table);
    bool readsAsMatrix(const Table& table) const;

    Source& m_source;
    const ReadOptions& m_options;
    Reading m_reading;
    std::optional<Kind> m_lastNamedKind;
    std::size_t m_matrices = 0;
    bool m_isLastAMatrix = false;
};

} // namespace gridwright
