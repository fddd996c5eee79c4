#include "core/maze/border.h"
#include "core/robot/kumir/interpreter.h"
#include "core/robot/language.h"
#include "core/robot/marking.h"
#include "tests/support/run_tests.h"

#include <QTest>

using namespace gridwright;
using namespace gridwright::test;

namespace {

RobotRun runKumir(const std::string& text, const RunOptions& options = {})
{
    return kumir::run(text, borderedMaze({5, 4}), options);
}

/// What a program prints, or else the line and the words of its error.
QString printedBy(const std::string& text)
{
    const RobotRun run = runKumir(text);
    return QString::fromStdString(
        run.hasSucceeded() ? run.output : std::to_string(run.line) + ": " + run.message.english());
}

void checkPrinted(std::initializer_list<std::pair<const char*, const char*>> cases)
{
    for (const auto& [text, expected] : cases)
        QCOMPARE(printedBy(text), expected);
}

} // namespace

class KumirTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void expressionsHaveKumirsValues()
    {
        checkPrinted({{"вывод 2 + 3 * 4 ** 2", "50"},
                      {"вывод 7 / 2", "3.5"},
                      {"вывод да = (да или нет), 5 - 2 - 1", "да2"},
                      {"вывод div(-7, 2), ' ', mod(-7, 2), ' ', int(-0.5)", "-4 1 -1"},
                      {"вывод не да или да, нс", "да\n"},
                      {"вывод нет и 1 / 0 > 0", "нет"},
                      {"лит с = 'при' + 'вет'; вывод с[2:4], длин(с)", "рив6"},
                      {"цел ОТ = 2, длина стены = 3; вывод ОТ * длина стены", "6"},
                      {"вывод снизу не свободно, справа стена", "данет"}});
    }

    static void everyLoopAndBranchRuns()
    {
        checkPrinted({{"нц 3 раза вывод 1 кц", "111"},
                      {"цел i; нц для i от 5 до 1 шаг -2; вывод i; кц", "531"},
                      {"цел i = 0; нц; i := i + 1; кц при i = 4; вывод i", "4"},
                      {"нц пока да; вывод 1; выход; кц; вывод 2; стоп; вывод 3", "12"},
                      {"выбор при нет: вывод 1 при да: вывод 2 при да: вывод 3 иначе вывод 4 все", "2"},
                      {"если нет то вывод 1 иначе вывод 2 всё", "2"}});
    }

    static void algorithmsTakeAndGiveValues()
    {
        checkPrinted(
            {{"алг\nнач\nвывод ф(5)\nкон\nалг цел ф(цел n)\nнач\nесли n = 0 то знач := 1 иначе знач := n * ф(n - 1) все\nкон",
              "120"},
             {"алг\nнач\nцел a = 1, b\nп(a, b)\nвывод a, b\nкон\nалг п(аргрез цел x, рез цел y)\nнач\ny := x\nx := 7\nкон",
              "71"},
             {"алг\nнач\nцел таб t[0:1, 1:2]\nt[1, 2] := 9\nвывод t[1, 2]\nкон", "9"}});
    }

    static void anErrorNamesItsLineAndCause()
    {
        for (const auto& [text, start] :
             {std::pair("вправо\nвправа",
                        "2: there is no command or variable 'вправа'; did you mean 'вправо'?"),
              {"\nвлево", "2: the robot crashed: there is a wall on its left"},
              {"цел а\nвывод а", "2: 'а' has no value yet"},
              {"вывод МАКСЦЕЛ + 1", "1: the result is not a whole number"},
              {"использовать Чертежник", "1: the actor 'Чертежник' is not here"},
              {"алг п\nнач\nп\nкон", "3: algorithms have called each other too deep"},
              {"цел таб t[1:2000000000]", "1: the tables and strings need more memory"},
              {"лит с = 'a'\nнц\nс := с + с\nкц", "3: this string is longer"}})
            QCOMPARE(printedBy(text).left(QString(start).size()), start);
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
        const CourseProgram program = splitCourseProgram("алг|@protected\nцел а|@hidden\n|#%%\nтест\n");
        QCOMPARE(program.visible, "алг\n");
        QCOMPARE(program.hidden, "цел а\n|#%%\nтест\n");
    }

    static void whatRealCoursesUseRuns()
    {
        checkPrinted({{"целтаб т[1:2, 1:2] = {{1, 2}, {3, 2 + 2}}; вывод т[2, 2]", "4"},
                      {"целтаб т[1:1] = {1, 2}", "1: there are more values than the table 'т' has cells"},
                      {"алг\nнач\nшагнуть вправо\nВверх\nвывод 1\nкон\nалг шагнуть вправо\nнач\nкон", "1"}});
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
