#include "core/homework/exercise/judges.h"

#include "core/files/files.h"
#include "core/homework/exercise/starters.h"
#include "core/homework/exercise/wording.h"
#include "core/programs/languages/language.h"
#include "core/support/messages.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace gridwright {
namespace {

struct Judges {
    Q_DECLARE_TR_FUNCTIONS(Judges)
};

struct Problem {
    const Exercise& exercise;
    /// The examples come first.
    std::vector<Board> boards;
    std::size_t examples;
    QStringList paragraphs;
};

QByteArray checkerFor(const QByteArray& judge, const Problem& problem)
{
    return builtInFile("homework/checker.py")
        .replace(R"(JUDGE = "polygon")", R"(JUDGE = ")" + judge + '"')
        .replace(R"(KIND = "maze")",
                 R"(KIND = ")" + QByteArray(kindName(problem.exercise.kind).data()) + '"');
}

QStringList stepsToInstall(const QString& judge, const Problem& problem)
{
    if (judge == "polygon")
        return {
            Judges::tr("Create a problem, and paste statement.txt as its legend."),
            Judges::tr(
                "Add each file in tests that has no suffix as a test, in the order of the names. The first %1 are the examples.")
                .arg(problem.examples),
            Judges::tr(
                "Add check.py as the checker, and solutions/accepted.py as the main solution. Both are in Python 3.")};
    if (judge == "ejudge")
        return {
            Judges::tr(
                "Copy this folder into the contest's folder of problems, and make check.py executable."),
            Judges::tr(
                "Put these lines into the problem's section of serve.cfg. Without use_corr the checker gets no answer to compare with.")
                + "\n\n   use_stdin\n   use_stdout\n   use_corr\n   test_sfx = \".dat\"\n   corr_sfx = \".ans\"\n   check_cmd = \"check.py\""};
    if (judge == "kattis")
        return {
            Judges::tr(
                "Give this folder a name that has only lower-case Latin letters and digits. It becomes the problem's id."),
            Judges::tr("Run verifyproblem on the folder, and then upload it as a zip.")};
    return {Judges::tr("In the course's question bank, choose Import and the Moodle XML format."),
            Judges::tr("Import question.xml. The site needs the question type CodeRunner, with Python 3.")};
}

void addTest(ProgramFiles& files, const QString& input, const QString& answer, const Problem& problem,
             const Board& board)
{
    files.insert(input, QByteArray::fromStdString(inputText(board, {})));
    files.insert(answer, outputOf(problem.exercise.answer(board)).toUtf8());
}

ProgramFiles numberedPackage(const Problem& problem, const QByteArray& judge, const char* input,
                             const char* answer)
{
    ProgramFiles files{{"check.py", checkerFor(judge, problem)},
                       {"solutions/accepted.py", solvedPythonProgram(problem.exercise)},
                       {"statement.txt", problem.paragraphs.join("\n\n").toUtf8() + '\n'}};
    const int digits = std::max(3, static_cast<int>(QString::number(problem.boards.size()).size()));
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
        {"output_validators/checker/checker.py", checkerFor("kattis", problem)},
        {"submissions/accepted/solution.py",
         "#!/usr/bin/env python3\n" + solvedPythonProgram(problem.exercise)},
        {"submissions/wrong_answer/starter.py",
         "#!/usr/bin/env python3\n" + starterFor(problem.exercise, "py")}};
    for (std::size_t number = 0; const Board& board : problem.boards) {
        ++number;
        const QString stem =
            QString("data/%1/%2")
                .arg(number <= problem.examples ? "sample" : "secret")
                .arg(number, static_cast<int>(QString::number(problem.boards.size()).size()), 10, QChar('0'));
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
        return {"print(" + call + ')', pythonTextOf(answer)};
    std::ranges::sort(*edges, {},
                      [](Edge edge) { return std::tuple(edge.from.x, edge.from.y, edge.to.x, edge.to.y); });
    return {"print(sorted(tuple(sorted(map(tuple, edge))) for edge in " + call + "))", pythonTextOf(answer)};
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

ProgramFiles judgePackage(const QString& judge, const ExerciseAssignment& assignment, const QString& wording)
{
    const Exercise& exercise = assignment.exercise();
    Problem problem{exercise,
                    assignment.examples(),
                    assignment.examples().size(),
                    {wording, toQString(exercise.statement), inputSentence(exercise.kind),
                     outputSentence(exercise.kind)}};
    problem.paragraphs.removeAll(QString());
    for (const Board& board : assignment.tests()) {
        if (std::ranges::find(problem.boards, board) == problem.boards.end())
            problem.boards.push_back(board);
    }

    ProgramFiles files;
    if (judge == "polygon")
        files = numberedPackage(problem, "polygon", "", ".a");
    else if (judge == "ejudge")
        files = numberedPackage(problem, "ejudge", ".dat", ".ans");
    else if (judge == "kattis")
        files = kattisPackage(problem);
    else
        files = codeRunnerPackage(problem);

    QString page = Judges::tr("How to install this problem") + '\n';
    for (int number = 0; const QString& step : stepsToInstall(judge, problem))
        page += QString("\n%1. %2\n").arg(QString::number(++number), step);
    files.insert("README.txt", page.toUtf8());
    return files;
}

} // namespace gridwright
