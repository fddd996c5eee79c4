#include "core/files/files.h"
#include "core/sudoku/generator.h"
#include "core/sudoku/hint.h"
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

void measureHints(const std::string& name, const std::vector<Sudoku>& puzzles)
{
    std::vector<double> times;
    int finished = 0;
    for (Sudoku grid : std::span(puzzles).first(std::min<std::size_t>(puzzles.size(), 300))) {
        bool hasRevealed = false;
        for (Deduction hint; !grid.isFull(); applyHint(grid, hint)) {
            times.push_back(millisecondsOf([&] { hint = hintFor(grid); }));
            hasRevealed = hasRevealed || hint.technique == "reveal";
            if (!changesAnything(hint))
                break;
        }
        finished += grid.isFull() && !hasRevealed ? 1 : 0;
    }
    printRow({name, std::to_string(finished), fixed(percentile(times, 0.5), 3),
              fixed(percentile(times, 0.99), 2)});
}

void measureGenerating()
{
    printHead({"Generating, median and longest of 15 in ms", "Easy", "Medium", "Hard", "Expert"});
    for (const int side : sudokuSides) {
        std::vector<std::string> row{std::to_string(side) + "×" + std::to_string(side)};
        for (const Difficulty difficulty : allDifficulties) {
            Random random(1);
            std::vector<double> times(15);
            std::ranges::generate(times, [&] {
                return millisecondsOf([&] { std::ignore = generatePuzzle(side, difficulty, random); });
            });
            row.push_back(fixed(percentile(times, 0.5), 0) + ", " + fixed(std::ranges::max(times), 0));
        }
        printRow(row);
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    std::vector<std::pair<std::string, std::vector<Sudoku>>> sets;
    for (const QString& path : QCoreApplication::arguments().mid(1)) {
        const Result<LoadedFile> file = loadFile(path, {.kind = Kind::Sudoku});
        if (!file)
            qFatal("%s: %s", qPrintable(path), qPrintable(toSentence(file.error())));
        std::vector<Sudoku> puzzles;
        for (const Entry& entry : file->reading.entries)
            puzzles.push_back(std::get<Sudoku>(entry.board));
        sets.emplace_back(QFileInfo(path).fileName().toStdString(), puzzles);
    }
    if (argc == 1) {
        Random random(1);
        std::vector<Sudoku> puzzles(300);
        for (Sudoku& puzzle : puzzles)
            puzzle = generatePuzzle(9, Difficulty::Expert, random).value();
        sets.emplace_back("generated, expert", puzzles);
    }
    printHead({"Puzzles", "Count", "Gridwright, µs each", "Without AVX2", "qqwing, µs each", "Times faster"});
    for (const auto& [name, puzzles] : sets)
        compare(name, puzzles);
    printHead({"Hints", "Finished with no digit given away", "Median ms", "p99"});
    for (const auto& [name, puzzles] : sets)
        measureHints(name, puzzles);
    measureGenerating();
    return 0;
}
