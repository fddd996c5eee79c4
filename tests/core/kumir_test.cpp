#include "core/maze/border.h"
#include "core/robot/kumir/hidden_lines.h"
#include "core/robot/kumir/indentation.h"
#include "core/robot/kumir/interpreter.h"
#include "core/robot/language.h"
#include "core/robot/marking.h"
#include "tests/support/folder.h"
#include "tests/support/run_tests.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace {

RobotRun runKumir(const std::string& text, const RunOptions& options = {})
{
    return kumir::run(text, borderedMaze({5, 4}), options);
}

/// The comments of a program that start with this sign: `<` is a line of input, `>` one of output, `!` the
/// start of the error, and `?` the lines that get a warning.
QStringList notesIn(const QString& program, char sign)
{
    QStringList notes;
    for (const QString& line : program.split('\n')) {
        if (line.startsWith(QString("|%1 ").arg(sign)))
            notes << line.sliced(3);
    }
    return notes;
}

} // namespace

class KumirTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void eachProgramDoesWhatItsCommentsSay_data()
    {
        QTest::addColumn<QString>("program");
        for (const QFileInfo& file : QDir(fixturePath("kumir")).entryInfoList({"*.kum"}))
            QTest::newRow(qPrintable(file.baseName())) << QString(contentOf(file.filePath()));
    }

    static void eachProgramDoesWhatItsCommentsSay()
    {
        QFETCH(const QString, program);
        const auto readLine = [lines = notesIn(program, '<')]() mutable {
            return lines.isEmpty() ? std::nullopt : std::optional(lines.takeFirst().toStdString());
        };
        const RobotRun run = runKumir(program.toStdString(), {.readLine = readLine});

        const QString error =
            run.hasSucceeded()
                ? ""
                : QString::fromStdString(std::to_string(run.line) + ": " + run.message.english());
        const QString wanted = notesIn(program, '!').value(0);
        QCOMPARE(wanted.isEmpty() ? error : error.left(wanted.size()), wanted);
        QCOMPARE(QString::fromStdString(run.output).remove(QRegularExpression("\n\\z")),
                 notesIn(program, '>').join('\n'));
        std::set<int> warned;
        for (const Diagnostic& warning : run.warnings)
            warned.insert(warning.place.line);
        QStringList lines;
        for (const int line : warned)
            lines << QString::number(line);
        QCOMPARE(lines.join(' '), notesIn(program, '?').value(0));
    }

    static void blocksAreIndentedByTheirDepth()
    {
        const std::string laidOut =
            "алг\nнач\n  нц 2 раз\n    выбор\n      при да:\n        если да\n        то\n          | тут\n"
            "        иначе вверх\n        все\n      иначе\n    все\n  кц при да\n  нц; вниз; кц\nкон\n";
        const QString flat =
            QString::fromStdString(laidOut).replace(QRegularExpression("(?m)^ *(?=.)"), "\t");
        QCOMPARE(kumir::indented(flat.toStdString()), laidOut);
    }

    static void aHiddenLastLineClosesTheProgramOnce()
    {
        for (const char* pupils : {"алг а\nнач\nвывод 1\n", "алг а\nнач\nвывод 1 кон | кон"})
            QCOMPARE(runKumir(kumir::withHiddenLines(pupils, "б\nкон\nалг б\nнач\nвывод 2\nкон")).output,
                     "12");
    }

    static void badBytesAndEndlessLoopsEndTheRun()
    {
        QCOMPARE(runKumir("вправо; \xB3").end, RobotRun::End::Error);
        const RobotRun endless = runKumir("вправо\nнц пока да\nкц", {.mostSteps = 1000});
        QVERIFY(endless.end == RobotRun::End::Limit && endless.line > 1);
    }

    static void anExamAnswerFromAWordProcessorRuns()
    {
        const RobotRun run = runKumir(
            "Нц пока справа свободно\n\u00A0\u00A0Вправо закрасить\nкц\neсли сверху свободно то вверх все");
        QCOMPARE(run.state.pose.cell(), Cell(4, 1));
        QCOMPARE(paintedCells(borderedMaze({5, 4}), run.state).size(), 4U);
        QVERIFY(!run.warnings.empty());
    }

    static void anyStepOfALongTraceIsFound()
    {
        const RobotRun run = runKumir("нц 9000 раз\nвправо\nвлево\nкц", {.keepsTrace = true});
        int moves = 0;
        for (std::size_t step = 0; step < run.trace->steps(); ++step) {
            if (step % 997 == 0)
                QCOMPARE(run.trace->stateAt(step).moves, moves);
            moves += run.trace->lineAt(step) == 2 || run.trace->lineAt(step) == 3 ? 1 : 0;
        }
        QCOMPARE(moves, 18'000);
    }

    static void theLanguageIsFoundFromTheText()
    {
        QCOMPARE(languageOf("вправо"), RobotLanguage::Kumir);
        QCOMPARE(languageOf("from pyrob.api import *"), RobotLanguage::Python);
        QCOMPARE(languageOf("import API\n"), RobotLanguage::Mms);
        const kumir::CourseProgram program =
            kumir::splitCourseProgram("алг|@protected\nцел а|@hidden\n|#%%\nтест\n");
        QCOMPARE(program.visible, "алг\n");
        QCOMPARE(program.hidden, "цел а\n|#%%\nтест\n");
    }

    static void whatRealCoursesUseRuns()
    {
        QCOMPARE(
            runKumir("алг цел @тестирование\nнач\nзнач := 7\nстоп\nкон", {.function = "@тестирование"}).mark,
            7);
        QCOMPARE(languageOf("import API, robot_maze\n"), RobotLanguage::Mms);
    }
};

int core_kumir_test(int argc, char** argv)
{
    return runTests<KumirTest>(argc, argv);
}

#include "kumir_test.moc"
