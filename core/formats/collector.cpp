#include "core/formats/collector.h"

#include "core/formats/guess.h"
#include "core/grid/limits.h"

namespace gridwright {

Status Collector::add(Entry entry, std::string_view where)
{
    if (m_reading.entries.size() == limits::boards)
        return tooManyBoards();
    if (m_options.kind && m_options.kind != gridwright::kindOf(entry.board)) {
        return m_source.error(where, Message::tr("this is a %1, but the kind asked for is %2")
                                         .arg(describe(entry.board))
                                         .arg(kindName(*m_options.kind)));
    }
    m_reading.entries.push_back(std::move(entry));
    m_reading.lines.push_back(m_source.placeOf(where.substr(0, 0)).line);
    return {};
}

Status Collector::add(Table table)
{
    const Result<Kind> kind = kindOf(table);
    if (!kind)
        return failure(kind);
    const std::string_view where = table.rows.front().text();
    Result<Board> board = readRows(*kind, table.rows, m_source);
    if (!board)
        return failure(board);

    if (m_options.keepCellPlaces && m_reading.entries.empty()) {
        for (const Row& row : table.rows) {
            std::vector<Place>& places = m_reading.cellPlaces.emplace_back();
            for (std::size_t x = 0; x < row.size(); ++x)
                places.push_back(m_source.placeOf(row.cell(x)));
        }
    }
    return add({std::move(*board), std::move(table.caption)}, where);
}

Result<Kind> Collector::kindOf(const Table& table)
{
    if (m_options.kind)
        return *m_options.kind;
    m_lastNamedKind = table.namedKind ? table.namedKind : m_lastNamedKind;

    const std::optional<Kind> guess = guessKind(table.rows);
    // Nine rows of nine digits can be a maze or a sudoku, so for them a named kind overrides the guess.
    if (table.namedKind && table.namedKind != Kind::Rook && guess != Kind::Rook
        && isWholeBoard(table.rows, Kind::Sudoku))
        return *table.namedKind;
    for (const std::optional<Kind> kind : {guess, m_lastNamedKind, m_options.preferredKind}) {
        if (kind && (kind == guess || kind != Kind::Rook))
            return *kind;
    }
    return m_source.error(table.rows.front().text(), Message::tr("these digits could be a maze or a sudoku"),
                          Diagnostic::Topic::MazeOrSudoku);
}

Result<Reading> Collector::finish(const Format& format)
{
    if (m_reading.entries.empty()) {
        return m_source.error(
            m_source.text().substr(0, 0),
            Message::tr("found no board; expected the rows of a maze, a rook board or a sudoku"));
    }
    m_reading.format = &format;
    m_reading.layout = m_source.layout();
    m_reading.leftovers = m_source.leftovers();
    m_reading.warnings = m_source.warnings();
    return std::move(m_reading);
}

} // namespace gridwright
