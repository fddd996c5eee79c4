#include "ui/widgets/board/cell_description.h"

#include "core/analysis.h"
#include "core/grid/annotations.h"
#include "core/rook/attacks.h"
#include "core/sudoku/conflicts.h"
#include "core/text/characters.h"
#include "ui/support/messages.h"

#include <QCoreApplication>

namespace gridwright {
namespace {

struct CellDescription {
    Q_DECLARE_TR_FUNCTIONS(CellDescription)
};

QString sideName(Direction side)
{
    return QStringList{CellDescription::tr("above"), CellDescription::tr("right"),
                       CellDescription::tr("below"), CellDescription::tr("left")}
        .at(static_cast<int>(side));
}

QString onlyIf(bool isSo, const QString& words)
{
    return isSo ? words : QString();
}

QStringList wordsForFloor(const Floor& floor)
{
    return {onlyIf(floor.painted, CellDescription::tr("painted")),
            onlyIf(floor.dot, CellDescription::tr("dot")),
            onlyIf(floor.upperLetter != 0,
                   CellDescription::tr("upper letter %1").arg(toQString(toUtf8(floor.upperLetter)))),
            onlyIf(floor.lowerLetter != 0,
                   CellDescription::tr("lower letter %1").arg(toQString(toUtf8(floor.lowerLetter)))),
            onlyIf(floor.radiation != 0, CellDescription::tr("radiation %L1").arg(floor.radiation)),
            onlyIf(floor.temperature != 0, CellDescription::tr("temperature %L1").arg(floor.temperature))};
}

QStringList wordsForAnalysis(const MazeAnalysis& analysis, Cell cell, Overlays shown)
{
    const std::optional<int> distance = analysis.flood.distance(cell);
    return {
        onlyIf(shown.route && analysis.route.test(cell), CellDescription::tr("on the route")),
        onlyIf(shown.regions, CellDescription::tr("region %1").arg(analysis.flood.region(cell) + 1)),
        onlyIf(shown.distances && distance, CellDescription::tr("distance %1").arg(distance.value_or(0)))};
}

QStringList wordsForCell(const Maze& maze, Cell cell, const Scene& scene)
{
    QStringList words{toQString(mazeCellName(cell)), CellDescription::tr("code %1").arg(maze.code(cell))};
    if (!maze.size().contains(cell))
        return words << CellDescription::tr("outside the maze");
    QStringList walls;
    for (const Direction side : allDirections) {
        if (maze.has(wallOf(cell, side)))
            walls << sideName(side);
    }
    words << (walls.isEmpty() ? CellDescription::tr("no walls")
                              : CellDescription::tr("walls %1").arg(walls.join(' ')))
          << onlyIf(maze.marks().start == cell, CellDescription::tr("start"))
          << onlyIf(maze.marks().goals.contains(cell), CellDescription::tr("goal"))
          << wordsForFloor(maze.marks().floorAt(cell));
    if (const auto* analysis = scene.analysis ? std::get_if<MazeAnalysis>(&scene.analysis->facts) : nullptr)
        words << wordsForAnalysis(*analysis, cell, scene.overlays);
    return words;
}

QStringList wordsForCell(const RookBoard& board, Cell square, const Scene& scene)
{
    const std::map<Piece, QString> names{{Piece::None, CellDescription::tr("empty")},
                                         {Piece::Rook, CellDescription::tr("rook")},
                                         {Piece::Bishop, CellDescription::tr("bishop")},
                                         {Piece::Pawn, CellDescription::tr("pawn")}};
    const Result<Cell> rook = findRook(board);
    const bool isAttacked = rook && std::ranges::count(pawnsUnderAttack(board, *rook), square) > 0;
    return {toQString(squareName(square)), names.at(board.at(square)),
            onlyIf(scene.overlays.answer && isAttacked, CellDescription::tr("under attack"))};
}

QStringList wordsForCell(const Sudoku& sudoku, Cell cell, const Scene& scene)
{
    QStringList marks;
    for (const int digit : digitsIn(sudoku.pencilMarks(cell)))
        marks << QString::number(digit);
    const bool isInConflict = std::ranges::count(conflictingCells(findConflicts(sudoku)), cell) > 0;
    return {toQString(sudokuCellName(cell)),
            sudoku.digit(cell) == 0 ? CellDescription::tr("empty") : QString::number(sudoku.digit(cell)),
            onlyIf(sudoku.isGiven(cell), CellDescription::tr("given")),
            onlyIf(!marks.isEmpty(), CellDescription::tr("pencil marks %1").arg(marks.join(' '))),
            onlyIf(scene.overlays.answer && isInConflict, CellDescription::tr("in a conflict"))};
}

/// A pupil's guess and its marking. The notes of an algorithm have their sentence in the step panel.
QStringList wordsForNotes(const Annotations& notes, Cell cell)
{
    std::map<NoteStyle, QString> names{{NoteStyle::Guess, CellDescription::tr("marked")},
                                       {NoteStyle::Fault, CellDescription::tr("wrong")},
                                       {NoteStyle::Missed, CellDescription::tr("missed")}};
    QStringList words{notes.cells.contains(cell) ? names[notes.cells.at(cell)] : QString()};
    for (const Direction side : allDirections) {
        const auto link = notes.links.find(Link::between(cell, neighbour(cell, side)));
        if (link != notes.links.end() && !names[link->second].isEmpty())
            words << CellDescription::tr("passage %1: %2").arg(sideName(side), names[link->second]);
    }
    return words;
}

} // namespace

QString describeCell(const Board& board, Cell cell, const Scene& scene)
{
    QStringList words =
        std::visit([&](const auto& value) { return wordsForCell(value, cell, scene); }, board);
    if (scene.notes)
        words << wordsForNotes(*scene.notes, cell);
    words << onlyIf(scene.selection && scene.selection->contains(cell), CellDescription::tr("selected"));
    words.removeAll(QString());
    return words.join(", ");
}

} // namespace gridwright
