#include "core/homework/exercise/exercise_assignment.h"
#include "core/homework/exercise/starters.h"
#include "core/homework/folder_writing.h"
#include "core/homework/marks/grader.h"
#include "tests/bench/measure.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <QThreadPool>

// Marks a class of 300 in Python, beside the plain way to keep boards apart, which is to start Python for
// each.

using namespace gridwright;
using namespace gridwright::bench;

namespace {

constexpr int pupils = 300;

/// Every third solution is wrong, and every second is a script that reads a size line first.
ProgramFiles classOf(const Exercise& exercise)
{
    ProgramFiles solutions;
    for (int number = 0; number < pupils; ++number) {
        QByteArray source = pythonFunctionFor(exercise, true) + "# " + QByteArray::number(number) + '\n';
        if (number % 3 == 0)
            source.replace(R"( + line.count("pR"))", "");
        if (number % 2 == 0)
            source = "board = [input('Row: ') for _ in range(int(input()))]\n"
                     + source.replace("def numRookCaptures(board)", "if board").replace("return", "total =")
                     + "print(total)\n";
        solutions.insert(QString("%1.py").arg(number), source);
    }
    return solutions;
}

/// A tenth of the class is run, and the time is scaled.
double peerSeconds(const ExerciseAssignment& assignment)
{
    const QString program = solvedPythonProgram(assignment.exercise());
    const std::vector<Board>& boards = assignment.tests();
    return millisecondsOf([&] {
               QThreadPool pool;
               for (std::size_t run = 0; run < boards.size() * pupils / 10; ++run) {
                   pool.start([&, run] {
                       QProcess python;
                       python.start("/usr/bin/python3", {"-I", "-c", program});
                       python.write(inputText(boards[run % boards.size()], {}).c_str());
                       python.closeWriteChannel();
                       python.waitForFinished();
                   });
               }
           })
           / 100;
}

/// The pupils take turns at the solutions in the tests' fixtures. Each file differs, so that none is marked
/// from another's report.
ProgramFiles classIn(const QStringList& models, int count)
{
    ProgramFiles solutions;
    for (int number = 0; number < count; ++number) {
        const QString& model = models[number % models.size()];
        QFile file(GRIDWRIGHT_SOURCES "/tests/fixtures/" + model);
        if (!file.open(QIODevice::ReadOnly))
            qFatal("a fixture is missing");
        // Practice sites put these lines above a class.
        const QByteArray head =
            model.endsWith("method.cpp") ? "#include <bits/stdc++.h>\nusing namespace std;\n" : "";
        solutions.insert(QString("%1.%2").arg(number).arg(QFileInfo(model).suffix()),
                         head + file.readAll() + QByteArray(number + 1, '\n'));
    }
    return solutions;
}

double markingSeconds(const ProgramFiles& solutions)
{
    const QTemporaryDir folder;
    writeFolder(folder.path(), solutions).value();
    return millisecondsOf([&] {
               int passed = 0;
               gradeUntested(ClassWork::read({.handIns = {folder.path()}, .task = {"rook"}}, {}).value(), {},
                             [&passed](int /*row*/, const Report& report) {
                                 passed += int{report.verdict == Verdict::Passed};
                             });
               if (passed != solutions.size())
                   qFatal("the verdicts are wrong");
           })
           / 1000;
}

/// Compiles each solution on all cores, with no sandbox, and neither links nor runs those in C++.
double compilingSeconds(const ProgramFiles& solutions)
{
    return millisecondsOf([&] {
               QThreadPool pool;
               for (const auto& [name, source] : solutions.asKeyValueRange()) {
                   pool.start([suffix = QFileInfo(name).suffix(), source] {
                       const QTemporaryDir folder;
                       const QString file = folder.filePath("Solution." + suffix);
                       // These stand for what Visual Studio and practice sites supply.
                       writeFolder(folder.path(), {{"Solution." + suffix,
                                                    QByteArray(source)
                                                        .replace("package school;", "import java.util.*;")
                                                        .replace("void main", "int main")},
                                                   {"stdafx.h", {}},
                                                   {"windows.h", {}},
                                                   {"conio.h", {}}})
                           .value();
                       const QMap<QString, QStringList> commands{
                           {"cpp",
                            {"g++", "-std=gnu++2a", "-w", "-I", folder.path(), "-include",
                             QString(GRIDWRIGHT_SOURCES) + "/resources/grade/visual_studio.h", "-c", file,
                             "-o", file + ".o"}},
                           {"pas", {"fpc", "-Mdelphi", file}},
                           {"java", {"javac", file}},
                           {"py", {"python3", "-m", "py_compile", file}}};
                       QProcess compiler;
                       compiler.start(commands[suffix].front(), commands[suffix].mid(1));
                       if (!compiler.waitForFinished(-1) || compiler.exitCode() != 0)
                           qFatal("a solution in %s does not compile", qPrintable(suffix));
                   });
               }
           })
           / 1000;
}

void benchLanguages()
{
    const QStringList cpp{"languages/rook/method.cpp", "languages/rook/visual_studio.cpp"};
    const QString python = "solutions/rook/plain.py";
    const QString pascal = "languages/rook/files.pas";
    const QString java = "languages/rook/Ivanov.java";
    // The first C++ programs on a computer also make the precompiled headers.
    markingSeconds(classIn(cpp, 2));
    printHead({"Solutions for the rook", "Marking, s", "Only compiling, s"});
    const auto measure = [](const std::string& title, const ProgramFiles& solutions) {
        printRow({title, fixed(markingSeconds(solutions)), fixed(compilingSeconds(solutions))});
    };
    measure("One in Python", classIn({python}, 1));
    measure("One in Pascal", classIn({pascal}, 1));

    measure("One in Java", classIn({java}, 1));
    measure("30 in C++, with `<bits/stdc++.h>`", classIn({cpp[0]}, 30));
    measure("30 in C++, with `<iostream>` alone", classIn({cpp[1]}, 30));
    measure("30 in the four languages",
            classIn({python, cpp[0], pascal, java, python, cpp[1], pascal, java}, 30));
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    benchLanguages();
    const ExerciseAssignment assignment(defaultExercise(Kind::Rook), {});
    const QTemporaryDir folder;
    ProgramFiles solutions = classOf(assignment.exercise());
    Markbook book{.handIns = {folder.path()}, .task = {"rook"}};
    const auto seconds = [&] {
        writeFolder(folder.path(), solutions).value();
        return millisecondsOf([&] {
                   ClassWork work = ClassWork::read(book, {}).value();
                   QMap<int, Report> reports;
                   gradeUntested(work, {},
                                 [&reports](int row, const Report& report) { reports[row] = report; });
                   if (std::ranges::count(reports, Verdict::Passed, &Report::verdict) != 2 * pupils / 3)
                       qFatal("the verdicts are wrong");
                   work.reports = reports;
                   work.rememberReports();
                   book = work.book;
               })
               / 1000;
    };
    const double first = seconds();
    solutions["1.py"] += "# changed\n";

    printHead({"Work", "Gridwright", "A Python for each board"});
    printRow({"300 solutions for the rook, s", fixed(first, 0), fixed(peerSeconds(assignment), 0)});
    printRow({"The same class with one file changed, s", fixed(seconds(), 1), ""});
    return 0;
}
