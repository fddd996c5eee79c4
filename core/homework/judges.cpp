#include "core/homework/judges.h"

#include "core/files/files.h"
#include "core/homework/grader.h"
#include "core/homework/starters.h"
#include "core/homework/statement.h"
#include "core/maze/graph.h"
#include "core/programs/languages/language.h"
#include "core/support/messages.h"
#include "core/text/characters.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace gridwright {
namespace {

struct Problem {
    const Exercise& exercise;
    /// The examples come first.
    std::vector<Board> boards;
    std::size_t examples;
    QStringList paragraphs;
};

QByteArray checkerFor(const QByteArray& judge)
{
    return builtInFile("homework/checker.py").replace(R"(JUDGE = "polygon")", R"(JUDGE = ")" + judge + '"');
}

void addTest(ProgramFiles& files, const QString& input, const QString& answer, const Problem& problem,
             const Board& board)
{
    files.insert(input, QByteArray::fromStdString(inputText(board, {})));
    files.insert(answer, answerText(problem.exercise, board).toUtf8() + '\n');
}

ProgramFiles numberedPackage(const Problem& problem, const QByteArray& judge, int digits, const char* input,
                             const char* answer)
{
    ProgramFiles files{{"check.py", checkerFor(judge)},
                       {"solutions/accepted.py", solvedPythonProgram(problem.exercise)},
                       {"statement.txt", problem.paragraphs.join("\n\n").toUtf8() + '\n'}};
    for (int number = 0; const Board& board : problem.boards) {
        const QString stem = QString("tests/%1").arg(++number, digits, 10, QChar('0'));
        addTest(files, stem + input, stem + answer, problem, board);
    }
    return files;
}

QString asTex(QString text)
{
    static const QRegularExpression special(R"([\\{}$&#^_%~])");
    for (qsizetype at = text.lastIndexOf(special); at >= 0;
         at = at == 0 ? -1 : text.lastIndexOf(special, at - 1))
        text.replace(at, 1, QString("\\symbol{%1}").arg(int{text[at].unicode()}));
    return text.replace(u'×', R"($\times$)");
}

ProgramFiles kattisPackage(const Problem& problem)
{
    const QString title = homeworkTitleOf(problem.exercise.kind);
    ProgramFiles files{
        {"problem.yaml", "name: " + title.toUtf8() + "\nvalidation: custom\n"},
        {"problem_statement/problem." + languageInUse() + ".tex",
         ("\\problemname{" + asTex(title) + "}\n\n" + asTex(problem.paragraphs.join("\n\n")) + '\n')
             .toUtf8()},
        {"input_validators/validate.py", builtInFile("homework/input_validator.py")},
        {"output_validators/checker/checker.py", checkerFor("kattis")},
        {"submissions/accepted/solution.py",
         "#!/usr/bin/env python3\n" + solvedPythonProgram(problem.exercise)},
        {"submissions/wrong_answer/starter.py",
         "#!/usr/bin/env python3\n" + starterFor(problem.exercise, "py")}};
    for (std::size_t number = 0; const Board& board : problem.boards) {
        ++number;
        const QString stem = QString("data/%1/%2")
                                 .arg(number <= problem.examples ? "sample" : "secret")
                                 .arg(number, 3, 10, QChar('0'));
        addTest(files, stem + ".in", stem + ".ans", problem, board);
    }
    return files;
}

/// CodeRunner compares the very text, so the test puts a maze's edges in one order.
std::pair<QString, QString> codeRunnerTest(const Exercise& exercise, const Board& board)
{
    const QString call =
        functionNameOf(exercise.kind) + '(' + toQString(inputText(board, {.isList = true})).trimmed() + ')';
    Claim answer = exercise.answer(board);
    auto* edges = std::get_if<std::vector<Edge>>(&answer);
    if (!edges)
        return {"print(" + call + ')', answerText(exercise, board)};
    std::ranges::sort(*edges, {},
                      [](Edge edge) { return std::tuple(edge.from.x, edge.from.y, edge.to.x, edge.to.y); });
    return {"print(sorted(tuple(sorted(map(tuple, edge))) for edge in " + call + "))",
            '[' + toQString(commaList(*edges, edgeTuple)) + ']'};
}

ProgramFiles codeRunnerPackage(const Problem& problem)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    const auto writeText = [&xml](const char* name, const QString& text,
                                  const QXmlStreamAttributes& attributes = {}) {
        xml.writeStartElement(name);
        xml.writeAttributes(attributes);
        xml.writeTextElement("text", text);
        xml.writeEndElement();
    };
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("quiz");
    xml.writeStartElement("question");
    xml.writeAttribute("type", "coderunner");
    writeText("name", homeworkTitleOf(problem.exercise.kind));
    QXmlStreamAttributes plain;
    plain.append("format", "plain_text");
    writeText("questiontext",
              problem.paragraphs.first(problem.paragraphs.size() - 2).join("\n\n") + "\n\n"
                  + functionNameOf(problem.exercise.kind) + "(board). "
                  + toQString(problem.exercise.signature),
              plain);
    for (const auto& [name, value] : {std::pair("defaultgrade", "1"),
                                      {"coderunnertype", "python3"},
                                      {"prototypetype", "0"},
                                      {"allornothing", "1"},
                                      {"penaltyregime", "0"}})
        xml.writeTextElement(name, value);
    xml.writeTextElement("answerpreload", pythonFunctionFor(problem.exercise, false));
    xml.writeTextElement("answer", pythonFunctionFor(problem.exercise, true));
    xml.writeStartElement("testcases");
    for (std::size_t number = 0; const Board& board : problem.boards) {
        const bool isExample = ++number <= problem.examples;
        const auto [code, expected] = codeRunnerTest(problem.exercise, board);
        xml.writeStartElement("testcase");
        for (const auto& [name, value] : {std::pair("testtype", "0"),
                                          {"useasexample", isExample ? "1" : "0"},
                                          {"hiderestiffail", "1"},
                                          {"mark", "1.0"}})
            xml.writeAttribute(name, value);
        writeText("testcode", code);
        writeText("stdin", {});
        writeText("expected", expected);
        writeText("extra", {});
        writeText("display", isExample ? "SHOW" : "HIDE_IF_SUCCEED");
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return {{"question.xml", bytes}};
}

} // namespace

QStringList judgeNames()
{
    return {"polygon", "ejudge", "kattis", "coderunner"};
}

Result<ProgramFiles> judgePackage(const QString& judge, const Exercise& exercise, Entries own,
                                  const QString& wording)
{
    const Result<TestSuite> suite = suiteOf(exercise, own);
    if (!suite)
        return failure(suite);
    Problem problem{exercise,
                    {},
                    0,
                    {wording, toQString(exercise.statement), inputSentence(exercise.kind),
                     outputSentence(exercise.kind)}};
    problem.paragraphs.removeAll(QString());
    for (const Entry& example : examplesFor(exercise, own))
        problem.boards.push_back(example.board);
    problem.examples = problem.boards.size();
    for (const Board& board : suite->boards) {
        if (std::ranges::find(problem.boards, board) == problem.boards.end())
            problem.boards.push_back(board);
    }
    if (judge == "polygon")
        return numberedPackage(problem, "polygon", 2, "", ".a");
    if (judge == "ejudge")
        return numberedPackage(problem, "ejudge", 3, ".dat", ".ans");
    return judge == "kattis" ? kattisPackage(problem) : codeRunnerPackage(problem);
}

} // namespace gridwright
