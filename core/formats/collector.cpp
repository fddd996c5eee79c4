#include "core/formats/collector.h"

#include "core/formats/guess.h"
#include "core/formats/matrix.h"
#include "core/grid/limits.h"
#include "core/sudoku/rows.h"
#include "core/text/characters.h"

#include <algorithm>

namespace gridwright {

bool Table::takeNaming(std::string_view line)
{
    line = trimmed(line);
    if (line == "# matrix" || line == "# cells") {
        spelling = line == "# cells" ? Spelling::Cells : Spelling::Matrix;
        namedKind = Kind::Maze;
        return true;
    }
    const std::optional<Kind> kind = kindNamedBy(line);
    if (kind) {
        namedKind = kind;
        spelling = Spelling::Codes;
    }
    return kind.has_value();
}

Status Collector::addAll(Reading part, int linesAbove)
{
    if (m_reading.entries.size() + part.entries.size() > limits::boards)
        return tooManyBoards();
    std::ranges::move(part.entries, std::back_inserter(m_reading.entries));
    for (const int line : part.lines)
        m_reading.lines.push_back(line + linesAbove);
    for (Diagnostic& warning : part.warnings) {
        warning.place.line += warning.place.line > 0 ? linesAbove : 0;
        m_source.warn(std::move(warning));
    }
    m_source.leaveOut(Leftover::Spelling);
    return {};
}

bool Collector::readsAsMatrix(const Table& table) const
{
    if (m_options.format == &matrixFormat() || !m_options.cells.wall.empty())
        return m_options.kind.value_or(Kind::Maze) == Kind::Maze;
    const bool isSudokuWanted = m_options.preferredKind == Kind::Sudoku
                                && table.rows.size() == Sudoku::usualSide
                                && usualWidth(table.rows) == Sudoku::usualSide;
    if (m_options.format || m_options.kind.value_or(Kind::Maze) != Kind::Maze || isSudokuWanted
        || table.spelling == Table::Spelling::Codes)
        return false;
    return isMatrix(table.rows)
           || ((table.spelling != Table::Spelling::Unsaid || table.frame.ends) && isBinary(table.rows));
}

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
    const std::string_view where = table.rows.front().text();
    m_isLastAMatrix = readsAsMatrix(table);
    if (m_isLastAMatrix) {
        Result<Maze> maze = readMatrix(table, m_source);
        ++m_matrices;
        return maze ? add({std::move(*maze), std::move(table.caption)}, where) : failure(maze);
    }
    const Result<Kind> kind = kindOf(table);
    if (!kind)
        return failure(kind);
    if (kind == Kind::Maze && !m_options.format && table.spelling == Table::Spelling::Unsaid
        && isBinary(table.rows)
        && std::ranges::any_of(table.rows, [](const Row& row) { return row.symbols().contains('1'); })) {
        m_source.warn(
            where,
            Message::tr(
                "these rows are read as corner codes, though they could be a matrix in which 1 or 0 is solid"),
            Diagnostic::Topic::OtherReading);
        m_source.offer(
            {{consistsOf(table.rows.front().symbols(), "0") && consistsOf(table.rows.back().symbols(), "0")
                  ? "0"
                  : "1"}});
    }
    Result<Board> board = readRows(*kind, table.rows, m_source);
    if (!board)
        return failure(board);

    keepPlacesOf(table.rows);
    return add({std::move(*board), std::move(table.caption)}, where);
}

void Collector::keepPlacesOf(Rows rows)
{
    if (!m_options.keepCellPlaces || !m_reading.entries.empty())
        return;
    for (const Row& row : rows) {
        std::vector<Place>& places = m_reading.cellPlaces.emplace_back();
        for (std::size_t x = 0; x < row.size(); ++x)
            places.push_back(m_source.placeOf(row.cell(x)));
    }
}

Result<Kind> Collector::kindOf(const Table& table)
{
    if (m_options.kind)
        return *m_options.kind;
    m_lastNamedKind = table.namedKind ? table.namedKind : m_lastNamedKind;

    const std::optional<Kind> guess = guessKind(table.rows);
    if (table.namedKind == Kind::Sudoku && hasSudokuShape(table.rows)
        && table.rows.size() != Sudoku::usualSide)
        return Kind::Sudoku;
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
    const bool isAllMatrices = m_matrices == m_reading.entries.size();
    if (m_matrices > 0 && (!isAllMatrices || !format.write))
        m_source.leaveOut(Leftover::Spelling);
    if (isAllMatrices && format.write)
        m_source.layout().container = format.name;
    m_reading.format = isAllMatrices && format.write ? &matrixFormat() : &format;
    m_reading.alternative = m_source.alternative();
    m_reading.layout = m_source.layout();
    m_reading.tileChoices = m_source.tileChoices();
    m_reading.leftovers = m_source.leftovers();
    m_reading.warnings = m_source.warnings();
    return std::move(m_reading);
}

} // namespace gridwright
