#include "core/files/files.h"
#include "core/sudoku/generator.h"
#include "core/sudoku/solver.h"
#include "core/support/messages.h"
#include "tests/bench/measure.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>

// Solves the puzzles of each file named and proves them unique, beside qqwing. With no file it makes its own.

using namespace gridwright;
using namespace gridwright::bench;

namespace {

double qqwingMilliseconds(const QByteArray& lines, qsizetype& unique)
{
    return millisecondsOf([&] {
        QProcess peer;
        peer.start("qqwing", {"--solve", "--count-solutions", "--one-line"});
        peer.write(lines);
        peer.closeWriteChannel();
        if (!peer.waitForFinished(-1))
            qFatal("qqwing did not run");
        unique = peer.readAllStandardOutput().count("is unique");
    });
}

void compare(const std::string& name, const std::vector<Sudoku>& puzzles)
{
    QByteArray lines;
    for (const Sudoku& puzzle : puzzles) {
        for (const std::string& row : rowTexts(puzzle))
            lines += row.c_str();
        lines += '\n';
    }
    qsizetype unique = 0;
    const auto timeOf = [&](auto solver) {
        return medianMilliseconds(9, [&] {
            unique = std::ranges::count_if(
                puzzles, [solver](const Sudoku& puzzle) { return solver(puzzle).size() == 1; });
        });
    };
    const double plainTime = timeOf(solveWithoutVectors);
    const double time = timeOf(solve);
    qsizetype peerUnique = 0;
    const double start = qqwingMilliseconds({}, peerUnique);
    const double peerTime = qqwingMilliseconds(lines, peerUnique) - start;
    if (unique != peerUnique)
        qFatal("the numbers of unique puzzles differ");
    const double each = 1000.0 / static_cast<double>(puzzles.size());
    printRow({name, std::to_string(puzzles.size()), fixed(time * each), fixed(plainTime * each),
              fixed(peerTime * each, 0), fixed(peerTime / time, 0)});
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    printHead({"Puzzles", "Count", "Gridwright, µs each", "Without AVX2", "qqwing, µs each", "Times faster"});
    for (const QString& path : QCoreApplication::arguments().mid(1)) {
        const Result<LoadedFile> file = loadFile(path, {.kind = Kind::Sudoku});
        if (!file)
            qFatal("%s: %s", qPrintable(path), qPrintable(toSentence(file.error())));
        std::vector<Sudoku> puzzles;
        for (const Entry& entry : file->reading.entries)
            puzzles.push_back(std::get<Sudoku>(entry.board));
        compare(QFileInfo(path).fileName().toStdString(), puzzles);
    }
    if (argc == 1) {
        Random random(1);
        std::vector<Sudoku> puzzles(300);
        for (Sudoku& puzzle : puzzles)
            puzzle = generatePuzzle(Difficulty::Expert, random);
        compare("generated, expert", puzzles);
    }
    return 0;
}
