#include "core/maze/border.h"
#include "core/teach/tasks.h"
#include "tests/support/editor.h"
#include "tests/support/program.h"
#include "tests/support/run_tests.h"
#include "ui/editor/board/grid_view.h"
#include "ui/editor/panels/text_panel.h"
#include "ui/editor/panels/virtual_table.h"
#include "ui/lessons/steps.h"

#include <QClipboard>
#include <QToolButton>

using namespace gridwright;
using namespace gridwright::test;

namespace {

constexpr const char* smallMaze = "3132 2202 1110";

void showGraphAs(const Editor& editor, GraphForm form)
{
    editor.workspace().preferences().change([form](auto& values) { values.graphForm = form; });
}

} // namespace

class LessonTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aSlideComesBackAsItWasKeptAndLeavesTheUsersSwitchesAlone()
    {
        Editor editor(smallMaze);
        editor.trigger("duplicate");
        editor.trigger("codes");
        editor.trigger("hideAnswers");
        editor.trigger("topic-bfs");
        for (int step = 0; step < 3; ++step)
            editor.key(Qt::Key_PageDown);
        editor.trigger("zoomIn");
        editor.trigger("keepView");
        editor.trigger("endActivity");
        editor.click({1, 0.5});
        editor.chooseFile("lesson.gridwright");
        editor.trigger("saveAs");
        for (const char* id : {"codes", "hideAnswers"})
            editor.trigger(id);

        editor.restart();
        editor.open("copy.gridwright", editor.folder.read("lesson.gridwright"));
        for (int round = 0; round < 2; ++round) {
            QVERIFY(editor.tab().scene().overlays.codes && !editor.tab().hidesAnswer()
                    && !editor.tab().activityAs<Steps>());
            QCOMPARE(editor.view().zoomPercent(), 100);
            editor.trigger("nextBoard");
            auto* steps = editor.tab().activityAs<Steps>();
            QVERIFY(steps && steps->topic().id == "bfs" && steps->playback().step() == 3);
            QVERIFY(!editor.action("codes").isChecked() && editor.action("hideAnswers").isChecked());
            QTRY_COMPARE(editor.view().zoomPercent(), 150);
            editor.trigger("previousBoard");
        }
        QVERIFY(runGridwright({"convert", editor.folder.path("lesson.gridwright")}).err.contains("views"));
    }

    static void aProjectorHasNoCopyButtonsAndNoIdlePointer()
    {
        const Editor editor(smallMaze);
        const auto copyButtons = [&editor] {
            return std::ranges::count_if(
                editor.page().findChildren<QToolButton*>(),
                [](const QToolButton* each) { return each->isVisible() && each->text() == "Copy"; });
        };
        QCOMPARE(copyButtons(), 2);
        editor.key(Qt::Key_F5);
        QCOMPARE(copyButtons(), 0);
        QTRY_VERIFY_WITH_TIMEOUT(QGuiApplication::overrideCursor(), 10'000);
        editor.moveTo({1.5, 0.5});
        QVERIFY(!QGuiApplication::overrideCursor());
        editor.key(Qt::Key_Escape);
        QCOMPARE(copyButtons(), 2);
    }

    static void theGraphsFormsAgreeAndFollowThePointer()
    {
        const Editor editor(smallMaze);
        const auto& list = editor.part<VirtualTable>("answerList");
        const auto litTexts = [&list] {
            QStringList texts;
            for (const Cell item : list.litItems())
                texts << list.texts(item, 1);
            return texts.join('|');
        };
        showGraphAs(editor, GraphForm::Degrees);
        QCOMPARE(editor.headline(), "6 vertices");
        editor.moveTo({1, 0.5});
        QCOMPARE(litTexts(), "a0: 2|b0: 2");
        showGraphAs(editor, GraphForm::AdjacencyList);
        QCOMPARE(litTexts(), "a0: b0, a1|b0: a0, b1");
        showGraphAs(editor, GraphForm::AdjacencyMatrix);
        QCOMPARE(litTexts(), "1|1|b0|a0");
        editor.click({1, 0.5});
        QCOMPARE(list.texts({0, 1}, 7).join(' '), "a0 0 0 0 1 0 0");
        editor.trigger("undo");
        editor.trigger("copyAnswer");
        QCOMPARE(
            QGuiApplication::clipboard()->text().trimmed(),
            ",a0,b0,c0,a1,b1,c1\na0,0,1,0,1,0,0\nb0,1,0,0,0,1,0\nc0,0,0,0,0,0,1\na1,1,0,0,0,0,0\nb1,0,1,0,0,0,1\nc1,0,0,1,0,1,0");
        QCOMPARE(runLine("convert - --to adjacency-list", QString(smallMaze).replace(' ', '\n')).out,
                 "a0,b0,a1\nb0,a0,b1\nc0,c1\na1,a0\nb1,b0,c1\nc1,c0,b1\n");
    }

    static void variantsDifferInTheirAnswers()
    {
        VariantMaker variants(borderedMaze({5, 4}), Task::Route, {});
        Random random(1);
        QMap<std::string, int> uses;
        for (int count = 0; count < 30; ++count)
            ++uses[worksheetItemOf(Task::Route, variants.next(random).value(), true).value().text.english()];
        QVERIFY(std::ranges::max(uses) <= 7);
    }

    static void paperHasTheLinesTheWordingAndTheNotes()
    {
        const Folder folder;
        SKIP_UNLESS_LINUX();
        const auto textOf = [&folder](const QString& name) {
            return runProgram("pdftotext", {"-raw", folder.path(name), "-"}).out;
        };
        const QString boards =
            folder.write("boards.txt", runLine("generate maze --size 4x3 --count 30 --seed 1").out.toUtf8());
        for (const char* task : {"answer", "degrees", "adjacency-list", "adjacency-matrix"}) {
            QCOMPARE(runGridwright({"worksheet", boards, "--task", task, "--wording", "Take your time.", "-o",
                                    folder.path("t.pdf"), "--key", folder.path("k.pdf")})
                         .exitCode,
                     0);
            for (const char* words : {"Class:", "Date:", "Take your time."})
                QCOMPARE(textOf("t.pdf").count(words), 30);
            QCOMPARE(textOf("k.pdf").count('\f'), 3);
        }
        const QString title = QString("A long title, ").repeated(9) + "the end";
        const QString lesson = folder.write(
            "lesson.gridwright",
            QString(
                "{'gridwright': 1, 'boards': [{'kind': 'maze', 'title': '%1', 'notes': 'Ask <b>why</b>.', 'rows': ['32', '10']}]}")
                .arg(title)
                .replace('\'', '"')
                .toUtf8());
        QCOMPARE(runGridwright({"render", lesson, "-o", folder.path("l.pdf")}).exitCode, 0);
        QVERIFY2(textOf("l.pdf").simplified().contains(title) && textOf("l.pdf").contains("Ask <b>why</b>."),
                 qPrintable(textOf("l.pdf")));
    }
};

int ui_lesson_test(int argc, char** argv)
{
    return runTests<LessonTest>(argc, argv);
}

#include "lesson_test.moc"
