#include "tests/support/editor.h"
#include "tests/support/lettering.h"
#include "tests/support/run_tests.h"
#include "ui/editor/model/preferences.h"

using namespace gridwright;
using namespace gridwright::test;

namespace {

/// A board, and the actions that bring out one of its faces.
struct Face {
    const char* rows;
    QStringList actions;
};

constexpr const char* conflicting =
    "5..5..... .....8.92 .74.....5 8...17..9 157....8. ...2...3. .1.8..... 28....7.. ..9.5.3..";

bool differClearly(QRgb one, QRgb other)
{
    return one != other && contrastOf(one, other) >= 3;
}

void lookAt(const Editor& editor, Preferences::ThemeChoice themeChoice)
{
    editor.workspace().preferences().change(
        [themeChoice](Preferences::Values& values) { values.themeChoice = themeChoice; });
}

void trigger(const Editor& editor, const QString& id)
{
    QTRY_VERIFY(editor.verdict() != "Analysing…");
    editor.trigger(id);
    QCoreApplication::processEvents();
}

} // namespace

class ContrastTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void initTestCase_data()
    {
        QTest::addColumn<Preferences::ThemeChoice>("look");
        QTest::newRow("light") << Preferences::ThemeChoice::Light;
        QTest::newRow("dark") << Preferences::ThemeChoice::Dark;
    }

    static void allTextMeetsLevelAa()
    {
        QFETCH_GLOBAL(Preferences::ThemeChoice, look);
        const QList<Face> faces{
            {exampleMaze, {"duplicate", "route", "deadEnds"}},
            {exampleMaze, {"distances"}},
            {"3333332 3333332 3333332 1111110", {"regions"}},
            {"3133 2202 1110", {"mark-start", "mark-goal", "mark-paint", "selectAll"}},
            {exampleMaze, {"topic-bfs", "lastStep"}},
            {exampleMaze, {"predict", "checkAttempt"}},
            {exampleMaze, {"checkAnswer"}},
            {exampleRook, {"squareCounts"}},
            {exampleRook, {"stepThrough", "forward", "present"}},
            {exampleSudoku, {"lockGivens", "digit3", "candidates"}},
            {exampleSudoku, {"lockGivens", "solve"}},
            {exampleSudoku, {"candidates", "nextHint"}},
            {conflicting, {"candidates"}},
        };
        QStringList faults;
        for (const auto& [rows, actions] : faces) {
            const Editor editor(rows);
            lookAt(editor, look);
            for (const QString& id : actions)
                trigger(editor, id);
            editor.moveTo({1.5, 1.5});
            const QList<Lettering> all = letteringOf(editor.window());
            QVERIFY(all.size() > 30);
            for (const Lettering& each : all) {
                if (each.contrast < each.needed)
                    faults << QString("%1: '%2', %3, %4")
                                  .arg(actions.back(), each.text, each.colours)
                                  .arg(each.contrast, 0, 'f', 1);
            }
        }
        faults.removeDuplicates();
        for (const QString& fault : std::as_const(faults))
            qWarning().noquote() << fault;
        QVERIFY(faults.isEmpty());
    }

    static void paleTextIsCaught()
    {
        QLabel label("pale");
        label.setStyleSheet("color: #999; background: #fff");
        QCOMPARE(qRound(100 * letteringOf(label).value(0).contrast), 285);
    }

    static void everyOverlayShowsInGrey()
    {
        QFETCH_GLOBAL(Preferences::ThemeChoice, look);
        const QList<Face> faces{{exampleMaze, {"answerOverlay", "route", "regions", "distances", "deadEnds"}},
                                {exampleRook, {"answerOverlay", "squareCounts"}},
                                {conflicting, {"answerOverlay", "candidates"}}};
        for (const auto& [rows, overlays] : faces) {
            const Editor editor(rows);
            lookAt(editor, look);
            for (const QString& id : overlays) {
                const QImage before = editor.view().viewport()->grab().toImage();
                trigger(editor, id);
                const QImage after = editor.view().viewport()->grab().toImage();
                trigger(editor, id);
                int clearPixels = 0;
                for (const Cell at : cellsOf({before.width(), before.height()}))
                    clearPixels += differClearly(before.pixel(at.x, at.y), after.pixel(at.x, at.y)) ? 1 : 0;
                QVERIFY2(clearPixels > 200, qPrintable(QString("%1, %2: %3").arg(rows, id).arg(clearPixels)));
            }
        }
    }

    static void heatRunsOneWayInGrey()
    {
        QFETCH_GLOBAL(Preferences::ThemeChoice, look);
        const Theme& theme = look == Preferences::ThemeChoice::Dark ? Theme::dark() : Theme::light();
        const auto greyAt = [&theme](int tenths) {
            return luminanceOf(theme.heatAt(static_cast<float>(tenths) / 10).rgb());
        };
        for (int tenths = 0; tenths < 10; ++tenths)
            QVERIFY(greyAt(tenths + 1) < greyAt(tenths));
    }
};

int ui_contrast_test(int argc, char** argv)
{
    return runTests<ContrastTest>(argc, argv);
}

#include "contrast_test.moc"
