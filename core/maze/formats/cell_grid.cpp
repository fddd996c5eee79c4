#include "core/maze/formats/cell_grid.h"

#include "core/grid/limits.h"
#include "core/grid/processor.h"
#include "core/maze/entrances.h"
#include "core/maze/solid.h"
#include "core/text/characters.h"

#include <algorithm>
#include <map>

namespace gridwright {
namespace {

enum class Role : std::uint8_t { Unknown, Solid, Free, Start, Goal, Extra };

/// The numbers that the user has named as solid, which may have several digits.
std::vector<std::string_view> wallWordsOf(Source& source)
{
    return wordsOf(source.layout().cells.wall, 100, ", ");
}

const Alphabet& alphabetOf(const CellGrid& grid, std::string_view wall)
{
    std::map<char32_t, int> counts;
    for (const Cell at : cellsOf(grid.size) & cellsOf({128, 128}))
        ++counts[grid.at(at)];
    const auto weightOf = [&](const Alphabet& alphabet) {
        int weight = alphabet.solid == U"1" ? 1 : 0;
        for (const char32_t symbol : alphabet.solid)
            weight += wall.contains(toUtf8(symbol)) ? 100'000 : 2 * counts[symbol];
        return weight;
    };
    return *std::ranges::max_element(allAlphabets(), {}, weightOf);
}

class Classifier {
public:
    Classifier(const CellGrid& grid, Source& source)
        : m_grid(grid),
          m_source(source),
          m_wall(source.layout().cells.wall),
          m_alphabet(grid.alphabet ? *grid.alphabet : alphabetOf(grid, m_wall)),
          m_content{grid.size, BitPlane(grid.size)}
    {
        for (char32_t symbol = 0; symbol < m_asciiRoles.size(); ++symbol)
            m_asciiRoles[symbol] = roleOf(symbol);
    }

    Result<SolidGrid> run()
    {
        for (int y = 0; y < m_grid.size.height; ++y) {
            if (!m_source.proceedTo(m_grid.placeOf({0, y})))
                return cancelled();
            for (Cell at{0, y}; at.x < m_grid.size.width; ++at.x) {
                const char32_t symbol = m_grid.at(at);
                if (!take(at, symbol,
                          symbol < m_asciiRoles.size() ? m_asciiRoles[symbol] : rareRoleOf(symbol, at)))
                    return unexpected(at);
            }
        }
        if (m_loneGoals.size() == 1)
            m_content.goals = m_loneGoals;
        if (m_extras > (m_loneGoals.size() == 1 ? 1U : 0U))
            m_source.leaveOut(Leftover::CellContents);
        rememberSymbols();
        return std::move(m_content);
    }

private:
    Role roleOf(char32_t symbol) const
    {
        const CellReading& said = m_source.layout().cells;
        for (const auto& [symbols, role] :
             {std::pair(&said.start, Role::Start), {&said.goal, Role::Goal}, {&said.free, Role::Free}}) {
            if (symbols->contains(toUtf8(symbol)))
                return role;
        }
        const bool isNamed = (symbol != ',' || m_wall == ",") && (symbol != ' ' || m_wall == " ")
                             && m_wall.contains(toUtf8(symbol));
        if (m_wall.empty() ? m_alphabet.solid.contains(symbol) : isNamed)
            return Role::Solid;
        for (const auto& [symbols, role] : {std::pair(m_alphabet.free, Role::Free),
                                            {m_alphabet.starts, Role::Start},
                                            {m_alphabet.goals, Role::Goal},
                                            {m_alphabet.extras, Role::Extra}}) {
            if (symbols.contains(symbol))
                return role;
        }
        if (m_wall.empty())
            return Role::Unknown;
        return m_alphabet.solid.contains(symbol) ? Role::Free : Role::Extra;
    }

    Role rareRoleOf(char32_t symbol, Cell at) const
    {
        if (symbol != CellGrid::longField || m_wall.empty())
            return roleOf(symbol);
        return std::ranges::count(wallWordsOf(m_source), m_grid.placeOf(at)) > 0 ? Role::Solid : Role::Extra;
    }

    bool take(Cell at, char32_t symbol, Role role)
    {
        char32_t& first = m_firstSymbols[static_cast<std::size_t>(role)];
        first = first == 0 || first == ' ' ? symbol : first;
        switch (role) {
        case Role::Solid: m_content.solid.set(at, true); break;
        case Role::Goal: m_content.goals.push_back(at); break;
        case Role::Start:
            // The second half of a doubled start is no second start.
            if (m_content.start && *m_content.start + Cell{1, 0} != at)
                return !m_wall.empty();
            m_content.start = m_content.start.value_or(at);
            break;
        case Role::Extra:
            ++m_extras;
            if (symbol == m_alphabet.loneGoal && m_loneGoals.size() < 2)
                m_loneGoals.push_back(at);
            break;
        case Role::Free: break;
        case Role::Unknown: return false;
        }
        return true;
    }

    Failure unexpected(Cell at) const
    {
        const std::string_view found = m_grid.placeOf(at);
        if (m_alphabet.starts.contains(m_grid.at(at)))
            return m_source.error(
                found, Message::tr("found a second start, %1; a maze has one").arg(inQuotes(found)));
        return m_source.error(
            found,
            Message::tr("found %1; expected %2 for a solid cell, a free cell, a start or a goal")
                .arg(inQuotes(found))
                .arg(toUtf8(m_alphabet.solid.front())),
            Diagnostic::Topic::UnknownCell);
    }

    void rememberSymbols()
    {
        const auto textOf = [this](Role role) {
            const char32_t symbol = m_firstSymbols[static_cast<std::size_t>(role)];
            return symbol == 0 || symbol == CellGrid::longField ? std::string() : toUtf8(symbol);
        };
        Layout::Symbols& symbols = m_source.layout().symbols;
        symbols = {textOf(Role::Solid), textOf(Role::Free), textOf(Role::Start), textOf(Role::Goal)};
        if (symbols.start.empty() && !m_alphabet.starts.empty() && !m_alphabet.starts.contains('S'))
            symbols.start = toUtf8(m_alphabet.starts.front());
        if (symbols.goal.empty() && !m_alphabet.goals.contains('E') && !m_grid.alphabet)
            symbols.goal = toUtf8(m_alphabet.goals.empty() ? m_alphabet.loneGoal : m_alphabet.goals.front());
    }

    const CellGrid& m_grid;
    Source& m_source;
    std::string_view m_wall;
    const Alphabet& m_alphabet;
    SolidGrid m_content;
    std::array<Role, 128> m_asciiRoles{};
    std::array<char32_t, 6> m_firstSymbols{};
    std::vector<Cell> m_loneGoals;
    std::size_t m_extras = 0;
};

/// In a lattice every even position of an even row is a solid post, and every odd one of an odd row is free.
bool fitsLatticeRow(const SolidGrid& content, int y, bool isInverted = false)
{
    for (Cell at{y % 2, y}; at.x < content.size.width; at.x += 2) {
        if ((content.solid.test(at) != isInverted) != (y % 2 == 0))
            return false;
    }
    return true;
}

bool isLattice(const SolidGrid& content, std::optional<int> exceptRow = {}, bool isInverted = false)
{
    const auto [width, height] = content.size;
    bool fits = width % 2 == 1 && height % 2 == 1 && width >= 3 && height >= 3;
    for (int y = 0; fits && y < height; ++y)
        fits = y == exceptRow || fitsLatticeRow(content, y, isInverted);
    return fits;
}

/// Whether each cell is drawn twice, or has a space after it.
bool isWidened(const SolidGrid& content, const CellGrid& grid, std::optional<int> exceptRow = {})
{
    bool isDoubled = content.size.width % 2 == 0;
    bool isSpaced = true;
    bool hasMixedRow = false;
    for (int y = 0; y < content.size.height && (isDoubled || isSpaced); ++y) {
        for (Cell at{1, y}; at.x < content.size.width && y != exceptRow; at.x += 2) {
            isDoubled = isDoubled && content.solid.test(at) == content.solid.test({at.x - 1, y});
            hasMixedRow = hasMixedRow || content.solid.test(at) != content.solid.test({0, y});
            isSpaced = isSpaced && grid.at(at) == ' ';
        }
    }
    return content.size.width >= 5 && hasMixedRow && (isDoubled || isSpaced);
}

SolidGrid narrowed(const SolidGrid& wide)
{
    const Size size{(wide.size.width + 1) / 2, wide.size.height};
    SolidGrid content{size, BitPlane(size)};
    for (const Cell at : cellsOf(size))
        content.solid.set(at, wide.solid.test({2 * at.x, at.y}));
    if (wide.start)
        content.start = Cell{wide.start->x / 2, wide.start->y};
    for (const Cell goal : wide.goals)
        content.goals.push_back({goal.x / 2, goal.y});
    return content;
}

Status applyFrame(const GridFrame& frame, SolidGrid& content, Source& source)
{
    const auto isSize = [&frame](Size size) {
        return size == Size{frame.size->first, frame.size->second}
               || size == Size{frame.size->second, frame.size->first};
    };
    const auto [width, height] = content.size;
    // Once the user has said how to read the rows, any line above them is only a title.
    if (frame.size && source.layout().cells.wall.empty() && !isSize(content.size)
        && !(isLattice(content) && isSize({width / 2, height / 2}))) {
        return source.error(frame.size->text,
                            Message::tr("this line gives the size %1 by %2, but %3 rows of %4 cells follow")
                                .arg(frame.size->first)
                                .arg(frame.size->second)
                                .arg(height)
                                .arg(width));
    }
    if (frame.size)
        source.leaveOut(Leftover::Spelling);
    if (!frame.ends)
        return {};
    const auto cellOf = [](const NumberPair& end, bool isRowFirst) {
        return isRowFirst ? Cell{end.second, end.first} : Cell{end.first, end.second};
    };
    const auto misfitWith = [&](bool isRowFirst) {
        return std::ranges::find_if(*frame.ends, [&](const NumberPair& end) {
            return !content.size.contains(cellOf(end, isRowFirst))
                   || content.solid.test(cellOf(end, isRowFirst));
        });
    };
    const auto* misfit = misfitWith(frame.isRowFirst);
    const bool isSwapped = misfit != frame.ends->end();
    if (isSwapped && misfitWith(!frame.isRowFirst) != frame.ends->end())
        return source.error(
            misfit->text,
            Message::tr("the start or the goal %1 is not a free cell; they count from 0 at the top left")
                .arg(inQuotes(misfit->text)));
    if (isSwapped)
        source.warn(
            misfit->text,
            Message::tr(
                "the row and the column are read in the other order, because only then is this a free cell"));
    content.start = cellOf(frame.ends->front(), frame.isRowFirst != isSwapped);
    content.goals = {cellOf(frame.ends->back(), frame.isRowFirst != isSwapped)};
    return {};
}

/// Whether a matrix would make more sense with 0 for its solid cells.
bool looksInverted(const SolidGrid& content)
{
    const auto [width, height] = content.size;
    const CellRange inside{{1, 1}, {width - 2, height - 2}};
    if (width < 5 || height < 5)
        return false;
    int onBorder = 0;
    for (const Cell at : cellsOf(content.size))
        onBorder += !inside.contains(at) && content.solid.test(at) ? 1 : 0;
    const auto solidInside = static_cast<std::size_t>(countBits(content.solid.words()) - onBorder);
    return onBorder <= std::max(2, (width + height) / 8)
           && (isLattice(content, {}, true) || 5 * solidInside >= 2 * inside.size().area());
}

Maze wallsOfLattice(const SolidGrid& content)
{
    Maze maze({content.size.width / 2, content.size.height / 2});
    for (const Cell corner : cellsOf(maze.corners())) {
        const Cell post{2 * corner.x, 2 * (maze.size().height - corner.y)};
        maze.set({corner, Line::Up}, post.y > 0 && content.solid.test(post + Cell{0, -1}));
        maze.set({corner, Line::Right},
                 corner.x < maze.size().width && content.solid.test(post + Cell{1, 0}));
    }
    for (const Cell cell : maze.cells()) {
        if (content.solid.test({2 * cell.x + 1, 2 * (maze.size().height - cell.y) - 1}))
            maze.setSolid(cell, true);
    }
    return maze;
}

void openEntrances(Maze& maze)
{
    std::vector<Entrance> gaps = outlineOf(maze);
    std::erase_if(gaps, [&maze](Entrance each) { return depthOf(each, maze) > 0; });
    if (gaps.size() != 2 || stepsApart(gaps.front().cell, gaps.back().cell) < 2)
        return;
    for (const Entrance& gap : gaps)
        maze.set(gap.wall, false);
}

Maze mazeOf(const SolidGrid& content, bool asLattice)
{
    BitPlane upright(asLattice ? Size{} : content.size);
    for (int y = 0; !asLattice && y < content.size.height; ++y)
        std::ranges::copy(content.solid.row(y), upright.row(content.size.height - 1 - y).begin());
    Maze maze = asLattice ? wallsOfLattice(content) : mazeOfSolidCells(content.size, upright);

    // A mark in a gap of the border belongs to the cell just inside the gap.
    const auto cellOf = [&maze, step = asLattice ? 2 : 1](Cell at) {
        return maze.cells().nearestTo({at.x / step, maze.size().height - 1 - at.y / step});
    };
    if (content.start)
        maze.marks().start = cellOf(*content.start);
    for (const Cell goal : content.goals)
        maze.marks().goals.insert(cellOf(goal));
    maze.restoreSolidCells();
    if (!asLattice && content.hasEntrances)
        openEntrances(maze);
    return maze;
}

} // namespace

Result<Maze> readCellGrid(const CellGrid& grid, Source& source)
{
    const std::string_view top = grid.placeOf({});
    if (std::max(grid.size.width, grid.size.height) > 2 * limits::mazeSide + 1)
        return source.mazeTooLarge(top);
    Result<SolidGrid> content = Classifier(grid, source).run();
    if (!content)
        return failure(content);
    if (grid.mayBeWidened && !grid.isExact && !isLattice(*content) && isWidened(*content, grid)) {
        content = narrowed(*content);
        source.leaveOut(Leftover::Spelling);
    }
    // A character that is lost from one row would otherwise turn the picture into another maze.
    if (grid.shortRow && !isLattice(*content)
        && (isLattice(*content, grid.shortRow)
            || (content->size == grid.size && isWidened(*content, grid, grid.shortRow))))
        return source.error(grid.placeOf({0, *grid.shortRow}),
                            Message::tr("this row is shorter than the others"));
    if (const Status framed = applyFrame(grid.frame, *content, source); !framed)
        return failure(framed);

    content->form = grid.isExact ? SolidGrid::Form::Cells : SolidGrid::Form::Unsaid;
    content->hasEntrances = !grid.isExact;
    Result<Maze> maze = readSolidGrid(*content, source);
    if (!maze)
        return source.mazeTooLarge(top);
    if (const Layout& layout = source.layout(); layout.isCellPerCharacter && !grid.isExact
                                                && layout.cells.wall.empty() && layout.symbols.solid == "1"
                                                && looksInverted(*content)) {
        source.warn(top, Message::tr("1 is read as solid, though the border suggests that 0 is"),
                    Diagnostic::Topic::OtherReading);
        source.offer({{"0"}, true});
    }
    return maze;
}

Result<Maze> readSolidGrid(const SolidGrid& grid, Source& source)
{
    Layout& layout = source.layout();
    const auto [width, height] = grid.size;
    const bool isSaid = grid.form == SolidGrid::Form::Lattice && width % 2 == 1 && height % 2 == 1
                        && std::min(width, height) >= 3;
    const bool asLattice =
        grid.form != SolidGrid::Form::Cells && !layout.cells.keepsCells && (isSaid || isLattice(grid));
    layout.isCellPerCharacter = !asLattice;
    if (std::max(width, height) > (asLattice ? 2 * limits::mazeSide + 1 : limits::mazeSide))
        return source.mazeTooLarge({});
    if (asLattice && !isSaid && std::max(width, height) <= limits::mazeSide)
        source.offer({{layout.cells.wall, true, layout.cells.layer}});
    return mazeOf(grid, asLattice);
}

} // namespace gridwright
