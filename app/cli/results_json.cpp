#include "app/cli/results_json.h"

#include "core/files/json.h"
#include "core/maze/comparison.h"
#include "core/maze/entrances.h"
#include "core/rook/attacks.h"
#include "core/sudoku/conflicts.h"
#include "core/sudoku/hint.h"
#include "core/support/messages.h"

#include <QJsonArray>

namespace gridwright {

namespace {

void writeEdge(Edge edge, JsonWriter& json)
{
    json.list([&] {
        for (const Cell cell : {edge.from, edge.to}) {
            json.list([&] {
                json.number(cell.x);
                json.number(cell.y);
            });
        }
    });
}

/// The edges come a row at a time, because a maze may have 33 million.
void writeEdges(int rows, const std::function<std::vector<Edge>(int y)>& edgesOf, JsonWriter& json,
                const Output& out)
{
    json.list([&] {
        for (int y = 0; y < rows && out.isOpen(); ++y) {
            for (const Edge edge : edgesOf(y))
                writeEdge(edge, json);
        }
    });
}

QJsonArray rowColumnPairs(const std::vector<Cell>& cells)
{
    QJsonArray pairs;
    for (const Cell cell : cells)
        pairs.append(QJsonArray{cell.y, cell.x});
    return pairs;
}

void writeKindAndSize(const Board& board, JsonWriter& json)
{
    json.key("kind").string(kindName(kindOf(board)));
    if (const auto* maze = std::get_if<Maze>(&board)) {
        json.key("grid").string(maze->grid().name);
        json.member("width", sizeOf(board).width);
        json.member("height", sizeOf(board).height);
    }
}

/// The steps from a cell to the nearest goal. The analysis has them already if it starts there.
QJsonValue stepsFrom(Cell start, const std::set<Cell>& goals, const Maze& maze, const MazeAnalysis& facts)
{
    const auto cells =
        std::ssize(start == startOf(maze) ? routeTo(goals, maze, facts.flood)
                                          : routeTo(goals, maze, Flood::of(maze, start).value()));
    return cells > 0 ? QJsonValue(static_cast<int>(cells - 1)) : QJsonValue();
}

void writeFacts(const Maze& maze, const MazeAnalysis& facts, JsonWriter& json)
{
    json.member("edge_count", facts.edges);
    json.member("regions", facts.flood.regions());
    json.member("loops", facts.loops());
    json.member("dead_ends", facts.deadEnds);
    json.member("perfect", facts.isPerfect());
    json.member("route", stepsFrom(markedOrCornerStart(maze), markedOrCornerGoals(maze), maze, facts));
    json.member("solid", facts.solidCells);

    std::vector<Entrance> gaps = gapsOf(maze);
    const QJsonValue through =
        gaps.size() == 2 ? stepsFrom(gaps.front().cell, {gaps.back().cell}, maze, facts) : QJsonValue();
    std::ranges::sort(gaps, {}, [](Entrance gap) { return std::pair(gap.cell.x, gap.cell.y); });
    json.key("entrances").list([&] {
        for (const Entrance gap : gaps)
            json.value(QJsonArray{gap.cell.x, gap.cell.y});
    });
    json.member("through", through);

    const auto ofTheRoute = [&facts](const QJsonValue& value) {
        return facts.routeSteps ? value : QJsonValue();
    };
    json.member("turns", ofTheRoute(facts.figures.turns));
    json.member("forks", ofTheRoute(facts.figures.forks));
    json.member("difficulty", ofTheRoute(toQString(difficultyName(facts.figures.difficulty()))));
}

void writeFacts(const Sudoku& grid, const SudokuAnalysis& sudoku, JsonWriter& json)
{
    json.member("size", grid.side());
    json.member("givens", (hasGivens(grid) ? givensOf(grid) : grid).filledCells());
    QJsonValue solution;
    QJsonValue difficulty;
    if (sudoku.difficulty) {
        QString digits;
        for (const std::string& row : rowTexts(sudoku.solutions.front()))
            digits += toQString(row);
        solution = digits;
        difficulty = toQString(difficultyName(*sudoku.difficulty));
    }
    json.member("solutions", sudoku.whyUndecided ? QJsonValue() : static_cast<int>(sudoku.solutions.size()));
    json.member("solution", solution);
    json.member("difficulty", difficulty);
}

} // namespace

std::optional<QStringList> techniquesFor(const Sudoku& puzzle)
{
    QStringList names;
    const Status solved = followHints(puzzle, [&names](const Sudoku& /*grid*/, const Deduction& hint) {
        names << toQString(hint.technique);
        return true;
    });
    names.removeDuplicates();
    names.sort();
    return solved ? std::optional(names) : std::nullopt;
}

void writeAnswerJson(const Board& board, Output& out)
{
    JsonWriter json(out);
    json.object([&] {
        writeKindAndSize(board, json);
        if (const auto* maze = std::get_if<Maze>(&board)) {
            writeEdges(
                maze->size().height, [maze](int y) { return edgesOfRow(*maze, y); }, json.key("edges"), out);
        } else if (const auto* pieces = std::get_if<RookBoard>(&board)) {
            const std::vector<Cell> pawns = pawnsUnderAttack(*pieces, findRook(*pieces).value());
            json.member("count", static_cast<int>(pawns.size()));
            json.member("attacked", rowColumnPairs(pawns));
        } else {
            const std::vector<Conflict> conflicts = findConflicts(std::get<Sudoku>(board));
            json.member("valid", conflicts.empty());
            json.member("conflicts", rowColumnPairs(conflictingCells(conflicts)));
        }
    });
}

void writeAnalysisJson(const Board& board, const Analysis& analysis, bool withRules, bool withTechniques,
                       Output& out)
{
    JsonWriter json(out);
    json.object([&] {
        writeKindAndSize(board, json);
        const auto* maze = std::get_if<Maze>(&board);
        if (maze) {
            writeFacts(*maze, std::get<MazeAnalysis>(analysis.facts), json);
        } else if (const auto* rook = std::get_if<RookAnalysis>(&analysis.facts)) {
            json.member("best_count", rook->bestCount);
            json.member("best_squares", rowColumnPairs(rook->bestSquares()));
        } else {
            writeFacts(std::get<Sudoku>(board), std::get<SudokuAnalysis>(analysis.facts), json);
            if (withTechniques) {
                const std::optional<QStringList> names = techniquesFor(std::get<Sudoku>(board));
                json.member("techniques", names ? QJsonArray::fromStringList(*names) : QJsonValue());
            }
        }
        if (maze && withRules) {
            json.key("broken_rules").list([&] {
                for (const Breach& breach : contestBreaches(*maze))
                    json.string(ruleName(breach.rule));
            });
        }
    });
}

void writeJudgementJson(const Judgement& judgement, Kind kind, Output& out)
{
    constexpr std::array whys{"same-cell", "outside", "not-adjacent", "wall"};
    JsonWriter json(out);
    json.object([&] {
        json.member("correct", judgement.isCorrect);
        json.member("cause", judgement.cause ? toQString(judgement.cause->name) : QJsonValue());
        if (kind != Kind::Maze)
            return;
        writeEdges(1, [&](int /*y*/) { return judgement.missing; }, json.key("missing"), out);
        writeEdges(1, [&](int /*y*/) { return judgement.repeated; }, json.key("repeated"), out);
        json.key("wrong").list([&] {
            for (const WrongEdge& wrong : judgement.wrong) {
                json.object([&] {
                    writeEdge(wrong.edge, json.key("edge"));
                    json.key("why").string(whys[static_cast<std::size_t>(wrong.why)]);
                });
            }
        });
    });
}

std::vector<Edge> openedEdgesOfRow(const Maze& one, const Maze& other, int y)
{
    std::vector<Edge> edges = edgesOfRow(other, y);
    std::erase_if(edges, [&one](Edge edge) { return !one.has(wallAcross(edge)); });
    return edges;
}

void writeDifferenceJson(const Maze& before, const Maze& after, Output& out)
{
    JsonWriter json(out);
    json.object([&] {
        const int rows = before.size().height;
        writeEdges(rows, [&](int y) { return openedEdgesOfRow(before, after, y); }, json.key("opened"), out);
        writeEdges(rows, [&](int y) { return openedEdgesOfRow(after, before, y); }, json.key("closed"), out);
    });
}

} // namespace gridwright
