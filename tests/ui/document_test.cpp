#include "core/files/files.h"
#include "core/files/native_format.h"
#include "core/support/messages.h"
#include "tests/support/boards.h"
#include "tests/support/run_tests.h"
#include "ui/editor/model/document.h"
#include "ui/editor/model/history.h"

#include <QTest>

#include <rapidcheck.h>

using namespace gridwright;
using namespace gridwright::test;

namespace {

void anyChange(Board& board)
{
    const Cell cell = anyCell(sizeOf(board));
    if (auto* maze = std::get_if<Maze>(&board)) {
        maze->setCode(anyCell(maze->corners()), anyInt(0, 3));
        if (anyInt(0, 2) == 0)
            maze->marks().goals.insert(cell);
    } else if (auto* sudoku = std::get_if<Sudoku>(&board)) {
        sudoku->setDigit(cell, anyInt(0, 9));
    } else {
        std::get<RookBoard>(board).place(cell, *rc::gen::element(Piece::Rook, Piece::Pawn, Piece::None));
    }
}

void anyEdit(Document& document)
{
    switch (anyInt(0, 6)) {
    case 4: document.move("move", document.currentIndex(), anyInt(0, document.count() - 1)); break;
    case 0: document.edit("edit", anyChange); break;
    case 1: document.setEntry("draft", {document.board(), {"title"}, "half"}); break;
    case 2:
        document.splice("insert", anyInt(0, document.count() - 1), anyInt(0, 1),
                        {{anyBoard()}, {anyBoard()}});
        break;
    case 3: document.splice("delete", document.currentIndex(), document.count() > 1 ? 1 : 0, {}); break;
    default:
        document.setCurrentIndex(anyInt(0, document.count() - 1));
        document.beginGesture();
        document.amendGesture(anyChange);
        document.amendGesture(anyChange);
        if (anyInt(0, 3) == 0)
            document.cancelGesture();
        document.endGesture([&](Board& board) {
            anyChange(board);
            return "gesture";
        });
    }
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void undoAndRedoPassThroughEveryState()
    {
        QVERIFY(holds(
            [] {
                Document document({{anyBoard()}}, "name");
                std::vector<QList<Entry>> states{document.entries()};
                for (int edits = anyInt(1, 15); edits > 0; --edits) {
                    anyEdit(document);
                    if (document.entries() != states.back())
                        states.push_back(document.entries());
                }
                for (std::size_t i = states.size() - 1; i > 0; --i) {
                    document.undo();
                    RC_ASSERT(document.entries() == states[i - 1]);
                }
                RC_ASSERT(!document.canUndo() && !document.isModified());
                for (std::size_t i = 1; i < states.size(); ++i) {
                    document.redo();
                    RC_ASSERT(document.entries() == states[i]);
                }
            },
            100));
    }

    static void aStrokeOnAHugeMazeIsHeldInAFewBytes()
    {
        const Entry before{Maze({4096, 4096})};
        Entry after = before;
        std::get<Maze>(after.board).setCode({100, 100}, 3);
        QVERIFY(Change::between(0, before, after).bytes() < 100);
    }

    static void theOldestStepsGoWhenTheBudgetIsSpent()
    {
        QList<Entry> entries{{Maze({500, 500})}};
        const std::size_t step = Change::splice(0, 1, entries).bytes();
        History history([&](Change& change) { change.apply(entries); }, [](const Change&) { return false; },
                        step * 7 / 2);
        for (int height = 501; height <= 510; ++height)
            history.push("step", Change::splice(0, 1, {{Maze({500, height})}}));
        while (history.canUndo())
            history.undo();
        QCOMPARE(sizeOf(entries[0].board).height, 507);
        QVERIFY(!history.stack().isClean());
    }

    static void aDocumentPastTheFileLimitIsNotSaved()
    {
        // Fifteen of the largest mazes fit into 256 MiB as text, and sixteen do not.
        const Result<Encoded> encoded =
            encodeBoards(std::vector<Entry>(16, {Maze({4096, 4096})}), {.format = &nativeFormat()});
        QVERIFY(!encoded && toSentence(encoded.error()).contains("256 MiB"));
    }

    static void typedTextKeepsWhatItCannotExpress()
    {
        auto earlier = std::get<Sudoku>(boardOf(exampleSudoku));
        earlier.setGiven({3, 0}, true);
        earlier.setGiven({5, 1}, true);
        earlier.setPencilMarks({0, 0}, 0b101);
        const auto typed =
            std::get<Sudoku>(withExtrasOf(earlier, boardOf(QString(exampleSudoku).replace("8.92", "1.92"))));
        QVERIFY(typed.isGiven({3, 0}) && !typed.isGiven({5, 1}));
        QCOMPARE(typed.pencilMarks({0, 0}), 0b101);
    }
};

int ui_document_test(int argc, char** argv)
{
    return runTests<DocumentTest>(argc, argv);
}

#include "document_test.moc"
