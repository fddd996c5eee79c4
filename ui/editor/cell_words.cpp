#include "ui/editor/cell_words.h"

#include "core/analysis.h"
#include "core/grid/annotations.h"
#include "core/rook/attacks.h"
#include "core/sudoku/conflicts.h"
#include "core/text/characters.h"
#include "ui/document/messages.h"

#include <QCoreApplication>

namespace gridwright {
namespace {

struct CellWords {
    Q_DECLARE_TR_FUNCTIONS(CellWords)
};

QString sideName(Direction side)
{
    return QStringList{CellWords::tr("above"), CellWords::tr("right"), CellWords::tr("below"),
                       CellWords::tr("left")}
        .at(static_cast<int>(side));
}

QString onlyIf(bool isSo, const QString& words)
{
    return isSo ? words : QString();
}

QStringList wordsForFloor(const Floor& floor)
{
    return {onlyIf(floor.painted, CellWords::tr("painted")),
            onlyIf(floor.dot, CellWords::tr("dot")),
            onlyIf(floor.upperLetter != 0,
                   CellWords::tr("upper letter %1").arg(toQString(toUtf8(floor.upperLetter)))),
            onlyIf(floor.lowerLetter != 0,
                   CellWords::tr("lower letter %1").arg(toQString(toUtf8(floor.lowerLetter)))),
            onlyIf(floor.radiation != 0, CellWords::tr("radiation %L1").arg(floor.radiation)),
            onlyIf(floor.temperature != 0, CellWords::tr("temperature %L1").arg(floor.temperature))};
}

QStringList wordsForInsight(const MazeAnalysis& analysis, Cell cell, Overlays shown)
{
    const std::optional<int> distance = analysis.flood.distance(cell);
    return {onlyIf(shown.route && analysis.route.test(cell), CellWords::tr("on the route")),
            onlyIf(shown.regions, CellWords::tr("region %1").arg(analysis.flood.region(cell) + 1)),
            onlyIf(shown.distances && distance, CellWords::tr("distance %1").arg(distance.value_or(0)))};
}

QStringList wordsForCell(const Maze& maze, Cell cell, const Scene& scene)
{
    QStringList words{toQString(mazeCellName(cell)), CellWords::tr("code %1").arg(maze.code(cell))};
    if (!maze.size().contains(cell))
        return words << CellWords::tr("outside the maze");
    QStringList walls;
    for (const Direction side : allDirections) {
        if (maze.has(wallOf(cell, side)))
            walls << sideName(side);
    }
    words << (walls.isEmpty() ? CellWords::tr("no walls") : CellWords::tr("walls %1").arg(walls.join(' ')))
          << onlyIf(maze.marks().start == cell, CellWords::tr("start"))
          << onlyIf(maze.marks().goals.contains(cell), CellWords::tr("goal"))
          << wordsForFloor(maze.marks().floorAt(cell));
    if (const auto* analysis = scene.analysis ? std::get_if<MazeAnalysis>(&scene.analysis->facts) : nullptr)
        words << wordsForInsight(*analysis, cell, scene.overlays);
    return words;
}

QStringList wordsForCell(const RookBoard& board, Cell square, const Scene& scene)
{
    const std::map<Piece, QString> names{{Piece::None, CellWords::tr("empty")},
                                         {Piece::Rook, CellWords::tr("rook")},
                                         {Piece::Bishop, CellWords::tr("bishop")},
                                         {Piece::Pawn, CellWords::tr("pawn")}};
    const Result<Cell> rook = findRook(board);
    const bool isAttacked = rook && std::ranges::count(pawnsUnderAttack(board, *rook), square) > 0;
    return {toQString(squareName(square)), names.at(board.at(square)),
            onlyIf(scene.overlays.answer && isAttacked, CellWords::tr("under attack"))};
}

QStringList wordsForCell(const Sudoku& sudoku, Cell cell, const Scene& scene)
{
    QStringList marks;
    for (const int digit : digitsIn(sudoku.pencilMarks(cell)))
        marks << QString::number(digit);
    const bool isInConflict = std::ranges::count(conflictingCells(findConflicts(sudoku)), cell) > 0;
    return {toQString(sudokuCellName(cell)),
            sudoku.digit(cell) == 0 ? CellWords::tr("empty") : QString::number(sudoku.digit(cell)),
            onlyIf(sudoku.isGiven(cell), CellWords::tr("given")),
            onlyIf(!marks.isEmpty(), CellWords::tr("pencil marks %1").arg(marks.join(' '))),
            onlyIf(scene.overlays.answer && isInConflict, CellWords::tr("in a conflict"))};
}

/// A pupil's guess and its marking. The notes of an algorithm have their sentence in the step panel.
QStringList wordsForNotes(const Annotations& notes, Cell cell)
{
    std::map<Brush, QString> names{{Brush::Guess, CellWords::tr("marked")},
                                   {Brush::Fault, CellWords::tr("wrong")},
                                   {Brush::Missed, CellWords::tr("missed")}};
    QStringList words{notes.cells.contains(cell) ? names[notes.cells.at(cell)] : QString()};
    for (const Direction side : allDirections) {
        const auto link = notes.links.find(Link::between(cell, neighbour(cell, side)));
        if (link != notes.links.end() && !names[link->second].isEmpty())
            words << CellWords::tr("passage %1: %2").arg(sideName(side), names[link->second]);
    }
    return words;
}

} // namespace

QString wordsFor(const Board& board, Cell cell, const Scene& scene)
{
    QStringList words =
        std::visit([&](const auto& value) { return wordsForCell(value, cell, scene); }, board);
    if (scene.notes)
        words << wordsForNotes(*scene.notes, cell);
    words << onlyIf(scene.selection && scene.selection->contains(cell), CellWords::tr("selected"));
    words.removeAll(QString());
    return words.join(", ");
}

} // namespace gridwright
