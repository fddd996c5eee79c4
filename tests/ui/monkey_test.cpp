#include "core/answer.h"
#include "core/check/claim.h"
#include "core/grid/random.h"
#include "tests/support/editor.h"
#include "ui/editor/workbench.h"

#include <QMenu>

using namespace gridwright;
using namespace gridwright::test;

namespace {

/// All that can be done in one tab without a dialog.
QList<QAction*> actionsOf(const Editor& editor)
{
    static const QStringList others{"save",      "close",      "quit",   "about",  "aboutQt",    "newRook",
                                    "newSudoku", "boardToTab", "values", "recent", "clearRecent"};
    QList<QAction*> actions = editor.window().findChildren<QAction*>();
    actions.removeIf([](const QAction* action) {
        const QString id = action->objectName();
        return id.isEmpty() || id.startsWith("qt_") || id.startsWith("examples/") || id.startsWith("lesson-")
               || id.startsWith("copyAs-") || others.contains(id) || action->text().endsWith("…")
               || action->menu();
    });
    return actions;
}

void actAtRandom(Editor& editor, QList<QAction*> actions, Random& random)
{
    constexpr std::array keys{Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up, Qt::Key_Down, Qt::Key_Escape,
                              Qt::Key_Return, Qt::Key_Delete, Qt::Key_1,  Qt::Key_R};
    const Size size = sizeOf(editor.document().board());
    const QPointF point(random.below(10 * size.width + 4) / 10.0 - 0.2,
                        random.below(10 * size.height + 4) / 10.0 - 0.2);
    const bool isOnView = editor.view().viewport()->rect().contains(editor.pixelOf(point));
    const Qt::MouseButton button = random.below(5) == 0 ? Qt::RightButton : Qt::LeftButton;
    const int roll = random.below(10);
    if (roll < 4) {
        actions.removeIf([](const QAction* action) { return !action->isEnabled(); });
        random.oneOf(actions)->trigger();
    } else if (roll < 6) {
        editor.view().setFocus();
        editor.key(random.oneOf(keys), random.below(3) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
    } else if (roll < 8 && isOnView) {
        // Straight to the board, and not in pairs, so that anything can happen in the middle of a drag.
        QTest::mouseEvent(roll == 6 ? QTest::MousePress : QTest::MouseRelease, editor.view().viewport(),
                          button, {}, editor.pixelOf(point));
    } else if (isOnView) {
        QMouseEvent move(QEvent::MouseMove, editor.pixelOf(point),
                         editor.view().viewport()->mapToGlobal(editor.pixelOf(point)), Qt::NoButton,
                         Qt::LeftButton, {});
        QCoreApplication::sendEvent(editor.view().viewport(), &move);
    }
    QCoreApplication::processEvents();
}

void checkViewsAgree(const Editor& editor)
{
    const Board& board = editor.document().board();
    // Pasting a copied answer leaves text that is no board.
    const std::optional<std::string>& draft = editor.document().entry().draft;
    QCOMPARE(editor.text().simplified().remove("# maze ").remove("# sudoku "),
             draft ? QString::fromStdString(*draft).simplified() : editor.rows());
    if (editor.page().bench().hidesAnswer() || !checkAnswerable(board))
        return;
    const Claim answer = answerOf(board);
    if (const auto* edges = std::get_if<std::vector<Edge>>(&answer))
        QCOMPARE(editor.headline().section(' ', 0, 0).toULong(), edges->size());
    else if (const int* count = std::get_if<int>(&answer))
        QCOMPARE(editor.headline().section(' ', 0, 0).toInt(), *count);
    else
        QCOMPARE(editor.headline(), std::get<bool>(answer) ? "True" : "False");
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void randomUseKeepsTheViewsInStepAndCanBeUndone()
    {
        Random random(qEnvironmentVariableIsSet("GRIDWRIGHT_SEED") ? qgetenv("GRIDWRIGHT_SEED").toULongLong()
                                                                   : 2026);
        for (const char* rows : {exampleMaze, exampleMaze, exampleMaze, exampleRook, exampleSudoku}) {
            Editor editor(rows);
            const QList<Entry> start = editor.document().entries();
            const QList<QAction*> actions = actionsOf(editor);
            for (int step = 0; step < 500 && !QTest::currentTestFailed(); ++step) {
                actAtRandom(editor, actions, random);
                checkViewsAgree(editor);
            }
            editor.document().cancelGesture();
            while (editor.document().canUndo())
                editor.document().undo();
            QVERIFY(editor.document().entries() == start);
        }
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
