#include "core/answer.h"
#include "core/exercise/exercise.h"
#include "core/grid/random.h"
#include "tests/support/editor.h"
#include "tests/support/run_tests.h"
#include "ui/editor/board_editor.h"
#include "ui/editor/form_dialog.h"
#include "ui/files/formats.h"

#include <QMenu>
#include <QSpinBox>

using namespace gridwright;
using namespace gridwright::test;

namespace {

/// All that is on offer, but for what ends the program or looks for printers.
QList<QAction*> actionsOf(const Editor& editor)
{
    static const QStringList others{"quit", "print", "worksheet", "aboutQt"};
    QList<QAction*> actions = editor.window().findChildren<QAction*>();
    actions.removeIf([](const QAction* action) {
        const QString id = action->objectName();
        return id.isEmpty() || id.startsWith("qt_") || others.contains(id) || action->menu()
               || !action->isEnabled();
    });
    return actions;
}

/// Forms are taken as they come or cancelled; files are never chosen, and questions never answered.
void answerAtRandom(QDialog& dialog, Random& random)
{
    if (!dynamic_cast<FormDialog*>(&dialog) || random.below(2) == 0) {
        dialog.reject();
        return;
    }
    // A dialog picks its own seed, which would make the run differ from the last.
    for (QSpinBox* number : dialog.findChildren<QSpinBox*>())
        number->setValue(1 + random.below(9));
    Editor::acceptWhenReady(dialog);
}

void closePopups()
{
    while (QWidget* popup = QApplication::activePopupWidget())
        popup->close();
}

/// Anywhere in the window, as if there were no board: buttons, panels, tabs and the text.
void pokeAtRandom(const Editor& editor, Random& random)
{
    // A button's menu holds up the click until it is closed.
    QTimer closer;
    closer.callOnTimeout(closePopups);
    closer.start(5);
    QWindow* window = editor.window().windowHandle();
    if (random.below(2) == 0) {
        const int top = editor.workspace().y();
        const QPoint pixel(random.below(window->width()), top + random.below(window->height() - top));
        QTest::mouseClick(window, Qt::LeftButton, {}, pixel);
    } else {
        constexpr std::array keys{Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Backspace, Qt::Key_Down, Qt::Key_End,
                                  Qt::Key_0,   Qt::Key_2,   Qt::Key_7,         Qt::Key_P,    Qt::Key_Period};
        editor.key(random.oneOf(keys));
    }
    closePopups();
}

void actAtRandom(const Editor& editor, Random& random)
{
    constexpr std::array keys{Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up, Qt::Key_Down, Qt::Key_Escape,
                              Qt::Key_Return, Qt::Key_Delete, Qt::Key_1,  Qt::Key_R};
    const Size size = sizeOf(editor.document().board());
    const QPointF point(random.below(10 * size.width + 4) / 10.0 - 0.2,
                        random.below(10 * size.height + 4) / 10.0 - 0.2);
    const bool isOnView = editor.view().viewport()->rect().contains(editor.pixelOf(point));
    const Qt::MouseButton button = random.below(5) == 0 ? Qt::RightButton : Qt::LeftButton;
    const int roll = random.below(13);
    if (roll >= 10) {
        pokeAtRandom(editor, random);
    } else if (roll < 4) {
        const QList<QAction*> actions = actionsOf(editor);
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
    if (const std::optional<std::string>& draft = editor.document().entry().draft) {
        QCOMPARE(editor.text().simplified(), QString::fromStdString(*draft).simplified());
    } else {
        const Result<Reading> shown = readText(editor.text().toStdString(), {.preferredKind = kindOf(board)});
        QCOMPARE(shown ? rowsOf(shown->entries) : editor.text(), editor.rows());
    }
    if (editor.page().editor().hidesAnswer() || !checkAnswerable(board))
        return;
    const Claim answer = defaultExercise(kindOf(board)).answer(board);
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
        Random random(testSeed());
        for (const char* rows : {exampleMaze, exampleMaze, exampleMaze, exampleRook, exampleSudoku}) {
            Editor editor(rows);
            editor.onAnyDialog = [&random](QDialog& dialog) { answerAtRandom(dialog, random); };
            QHash<const Document*, QList<Entry>> starts{{&editor.document(), editor.document().entries()}};
            QObject::connect(&editor.workspace(), &Workspace::pageAdded, [&starts](const DocumentPage& page) {
                starts[&page.document()] = page.document().entries();
            });
            for (int step = 0; step < 800 && !QTest::currentTestFailed(); ++step) {
                actAtRandom(editor, random);
                checkViewsAgree(editor);
            }
            for (const DocumentPage* page : editor.workspace().pages()) {
                page->document().cancelGesture();
                while (page->document().canUndo())
                    page->document().undo();
                QVERIFY(page->document().entries() == starts.value(&page->document()));
            }
        }
    }
};

int ui_monkey_test(int argc, char** argv)
{
    return runTests<MonkeyTest>(argc, argv);
}

#include "monkey_test.moc"
