#include "ui/editor/board/cell_description.h"

#include "core/analysis.h"
#include "core/grid/annotations.h"
#include "core/maze/adjacency.h"
#include "core/rook/attacks.h"
#include "core/sudoku/conflicts.h"
#include "core/support/messages.h"
#include "core/text/characters.h"

#include <QCoreApplication>

#include <map>

namespace gridwright {
namespace {

struct CellText {
    Q_DECLARE_TR_FUNCTIONS(CellText)
};

QString sideName(Direction side)
{
    return QStringList{CellText::tr("above"), CellText::tr("right"), CellText::tr("below"),
                       CellText::tr("left")}
        .at(static_cast<int>(side));
}

QString onlyIf(bool isSo, const QString& words)
{
    return isSo ? words : QString();
}

QStringList wordsForFloor(const Floor& floor)
{
    return {onlyIf(floor.painted, CellText::tr("painted")),
            onlyIf(floor.dot, CellText::tr("dot")),
            onlyIf(floor.upperLetter != 0,
                   CellText::tr("upper letter %1").arg(toQString(toUtf8(floor.upperLetter)))),
            onlyIf(floor.lowerLetter != 0,
                   CellText::tr("lower letter %1").arg(toQString(toUtf8(floor.lowerLetter)))),
            onlyIf(floor.radiation != 0, CellText::tr("radiation %L1").arg(floor.radiation)),
            onlyIf(floor.temperature != 0, CellText::tr("temperature %L1").arg(floor.temperature)),
            onlyIf(floor.beepers != 0, CellText::tr("%Ln beeper(s)", nullptr, floor.beepers)),
            floor.colour == Colour::None ? QString() : toQString(infoOf(floor.colour).title)};
}

QStringList wordsForAnalysis(const MazeAnalysis& analysis, Cell cell, Overlays shown)
{
    const std::optional<int> distance = analysis.flood.distance(cell);
    return {onlyIf(shown.route && analysis.route.test(cell), CellText::tr("on the route")),
            onlyIf(shown.regions, CellText::tr("region %1").arg(analysis.flood.region(cell) + 1)),
            onlyIf(shown.distances && distance, CellText::tr("distance %1").arg(distance.value_or(0)))};
}

QString wordsForSides(const Maze& maze, Cell cell)
{
    if (maze.tiling()) {
        const std::string names = commaList(neighboursOf(maze, cell), mazeCellName);
        return names.empty() ? CellText::tr("walled in") : CellText::tr("open to %1").arg(toQString(names));
    }
    QStringList walls;
    for (const Direction side : allDirections) {
        if (maze.has(wallOf(cell, side)))
            walls << sideName(side);
    }
    return walls.isEmpty() ? CellText::tr("no walls") : CellText::tr("walls %1").arg(walls.join(' '));
}

QStringList wordsForCell(const Maze& maze, Cell cell, const Scene& scene)
{
    QStringList words{toQString(mazeCellName(cell)), CellText::tr("code %1").arg(maze.code(cell))};
    if (!maze.hasCell(cell))
        return words << CellText::tr("outside the maze");
    if (maze.isSolid(cell))
        return words << CellText::tr("solid");
    words << wordsForSides(maze, cell) << onlyIf(maze.marks().start == cell, CellText::tr("start"))
          << onlyIf(maze.marks().goals.contains(cell), CellText::tr("goal"))
          << wordsForFloor(maze.marks().floors.at(cell));
    if (const auto* analysis = scene.analysis ? std::get_if<MazeAnalysis>(&scene.analysis->facts) : nullptr)
        words << wordsForAnalysis(*analysis, cell, scene.overlays);
    return words;
}

QStringList wordsForCell(const RookBoard& board, Cell square, const Scene& scene)
{
    const std::map<Piece, QString> names{{Piece::None, CellText::tr("empty")},
                                         {Piece::Rook, CellText::tr("rook")},
                                         {Piece::Bishop, CellText::tr("bishop")},
                                         {Piece::Pawn, CellText::tr("pawn")}};
    const Result<Cell> rook = findRook(board);
    const bool isAttacked = rook && std::ranges::count(pawnsUnderAttack(board, *rook), square) > 0;
    return {toQString(squareName(square)), names.at(board.at(square)),
            onlyIf(scene.overlays.answer && isAttacked, CellText::tr("under attack"))};
}

QStringList wordsForCell(const Sudoku& sudoku, Cell cell, const Scene& scene)
{
    QStringList marks;
    for (const int digit : digitsIn(sudoku.pencilMarks(cell)))
        marks << toQString(digitName(digit));
    const bool isInConflict = std::ranges::count(conflictingCells(findConflicts(sudoku)), cell) > 0;
    return {toQString(sudokuCellName(cell)),
            sudoku.digit(cell) == 0 ? CellText::tr("empty") : toQString(digitName(sudoku.digit(cell))),
            onlyIf(sudoku.isGiven(cell), CellText::tr("given")),
            onlyIf(!marks.isEmpty(), CellText::tr("pencil marks %1").arg(marks.join(' '))),
            onlyIf(scene.overlays.answer && isInConflict, CellText::tr("in a conflict"))};
}

/// Describes a pupil's guess and its marking. An algorithm's notes are explained in the step panel.
QStringList wordsForNotes(const Annotations& notes, Cell cell)
{
    std::map<NoteStyle, QString> names{{NoteStyle::Guess, CellText::tr("marked")},
                                       {NoteStyle::Fault, CellText::tr("wrong")},
                                       {NoteStyle::Missed, CellText::tr("missed")}};
    QStringList words{notes.cells.contains(cell) ? names[notes.cells.at(cell)] : QString()};
    for (const Direction side : allDirections) {
        const auto link = notes.links.find(Link::between(cell, neighbour(cell, side)));
        if (link != notes.links.end() && !names[link->second].isEmpty())
            words << CellText::tr("passage %1: %2").arg(sideName(side), names[link->second]);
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
    words << onlyIf((scene.selection && scene.selection->contains(cell))
                        || scene.selectedCells.contains(cell),
                    CellText::tr("selected"));
    words.removeAll(QString());
    return words.join(", ");
}

} // namespace gridwright
