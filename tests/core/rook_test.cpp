#include "core/rook/analysis.h"
#include "core/rook/generator.h"
#include "core/rook/transform.h"
#include "tests/support/boards.h"
#include "tests/support/run_tests.h"

#include <QTest>

#include <rapidcheck.h>

using namespace gridwright;
using namespace gridwright::test;

namespace {

/// With the empty squares left out of its row and its column, the rook stands next to what it attacks.
int oracleCount(const RookBoard& board, Cell square)
{
    QString squares = rowsOf(board).remove(' ').replace('R', '.');
    squares[8 * square.y + square.x] = 'R';
    QString lines = squares.mid(qsizetype{8} * square.y, 8) + ' ';
    for (int y = 0; y < 8; ++y)
        lines += squares[8 * y + square.x];
    lines.remove('.');
    return static_cast<int>(lines.count("Rp") + lines.count("pR"));
}

} // namespace

class RookTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void everyFreeSquareHasItsCount()
    {
        QVERIFY(holds(
            [] {
                const RookBoard board = anyRookBoard();
                const RookAnalysis analysis = analyze(board).value();
                RC_ASSERT(analysis.counts.size()
                          == board.squaresOf(Piece::None).size() + board.squaresOf(Piece::Rook).size());
                for (const auto& [square, count] : analysis.counts) {
                    RC_ASSERT(count == oracleCount(board, square));
                    RC_ASSERT(count <= analysis.bestCount);
                }
                RC_ASSERT(!analysis.bestSquares().empty());
            },
            100));
    }

    static void generatedBoardsHaveTheAnswerAskedFor()
    {
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            const RookBoard board = generateRookBoard(round % 5, random);
            QCOMPARE(board.squaresOf(Piece::Rook).size(), 1);
            QCOMPARE(oracleCount(board, board.squaresOf(Piece::Rook).front()), round % 5);
        }
    }

    static void symmetriesTurnAsSeenOnTheScreen()
    {
        RookBoard board;
        board.set({1, 0}, Piece::Rook);
        const auto after = [&board](Symmetry symmetry) {
            return squareName(transformed(board, symmetry).squaresOf(Piece::Rook).front());
        };
        QCOMPARE(after(Symmetry::RotateRight), "h7");
        QCOMPARE(after(Symmetry::RotateLeft), "a2");
        QCOMPARE(after(Symmetry::MirrorLeftRight), "g8");
        QCOMPARE(after(Symmetry::MirrorTopBottom), "b1");
    }
};

int core_rook_test(int argc, char** argv)
{
    return runTests<RookTest>(argc, argv);
}

#include "rook_test.moc"
