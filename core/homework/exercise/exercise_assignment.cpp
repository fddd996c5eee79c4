#include "core/homework/exercise/exercise_assignment.h"

#include "core/answer.h"
#include "core/files/examples.h"
#include "core/grid/limits.h"
#include "core/homework/exercise/starters.h"
#include "core/homework/exercise/wording.h"
#include "core/homework/self_check.h"
#include "core/maze/border.h"
#include "core/programs/languages/language.h"
#include "core/support/messages.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonObject>
#include <QRegularExpression>

namespace gridwright {

namespace {

bool hasBorderGap(const Board& board)
{
    return borderGaps(std::get<Maze>(board)) > 0;
}

std::vector<Board> examplesAmong(const std::vector<Board>& own, const Exercise& exercise)
{
    constexpr std::size_t mostCells = 150;
    constexpr qsizetype mostLinesOnAPage = 50;
    std::vector<Board> examples;
    for (const Board& board : own) {
        if (sizeOf(board).area() <= mostCells
            && outputOf(exercise.answer(board)).count('\n') <= mostLinesOnAPage
            && examples.size() < Statement::mostExamples)
            examples.push_back(board);
    }
    if (examples.empty())
        std::ranges::transform(examplesOf(exercise.kind), std::back_inserter(examples), &Example::load);

    // The tests have gaps in the border, so a pupil has to be shown that no edge leads through one.
    if (exercise.kind == Kind::Maze && std::ranges::none_of(examples, hasBorderGap)) {
        Maze maze = borderedMaze({3, 2});
        maze.set(wallOf({1, 0}, Direction::Right), true);
        maze.set(wallOf({2, 0}, Direction::Right), false);
        maze.set(wallOf({0, 1}, Direction::Up), false);
        examples.emplace_back(maze);
    }
    return examples;
}

} // namespace

Result<std::shared_ptr<const ExerciseAssignment>> ExerciseAssignment::make(const Exercise& exercise,
                                                                           Entries own)
{
    std::vector<Board> boards;
    for (int number = 0; const Entry& entry : own) {
        ++number;
        if (kindOf(entry.board) != exercise.kind)
            continue;
        Status fit = checkAnswerable(entry.board);
        if (sizeOf(entry.board).area() > limits::checkedCells)
            fit = failure(
                Message::tr("a program is tested on mazes of up to %1 cells").arg(limits::checkedCells));
        if (!fit)
            return failure(Message::tr("board %1: %2").arg(number).arg(fit.error().message));
        boards.push_back(entry.board);
    }
    return std::make_shared<const ExerciseAssignment>(exercise, boards);
}

ExerciseAssignment::ExerciseAssignment(const Exercise& exercise, const std::vector<Board>& own)
    : m_exercise(exercise), m_tests(testBoards(exercise)), m_examples(examplesAmong(own, exercise))
{
    m_tests.insert(m_tests.end(), own.begin(), own.end());
    for (const Board& board : m_tests)
        m_digest =
            QCryptographicHash::hash(m_digest + inputText(board, {}).c_str(), QCryptographicHash::Sha256);
}

QString ExerciseAssignment::kindName() const
{
    return toQString(gridwright::kindName(m_exercise.kind));
}

QString ExerciseAssignment::title() const
{
    return homeworkTitleOf(m_exercise.kind);
}

Statement ExerciseAssignment::statement() const
{
    return statementOf(m_exercise, m_examples);
}

ProgramFiles ExerciseAssignment::starters() const
{
    ProgramFiles files;
    for (const ProgramLanguage* language : allProgramLanguages()) {
        const QString& suffix = language->suffixes.front();
        files.insert((language == &javaLanguage() ? "Solution." : "solution.") + suffix,
                     starterFor(m_exercise, suffix));
    }
    return files;
}

Result<ProgramFiles> ExerciseAssignment::supplies() const
{
    // The random boards differ from those of the marking, so that learning these answers is of no use.
    std::vector<Board> boards = testBoards(m_exercise, 2);
    boards.insert(boards.end(), m_examples.begin(), m_examples.end());
    QJsonArray tests;
    for (const Board& board : boards)
        tests.append(QJsonObject{{"input", toQString(inputText(board, {}))},
                                 {"answer", pythonTextOf(m_exercise.answer(board))}});
    return selfCheckFiles(kindName(), tests,
                          {"homework/exercise_trial.py", "homework/checker.py", "grade/harness.py"});
}

Status ExerciseAssignment::checkFileName(const QString& name) const
{
    const QString suffix = QFileInfo(name).suffix().toLower();
    if (languageOfFile(sourceNameOf(name)))
        return {};
    if (suffix == "kum")
        return failure(
            Message::tr("it is a KuMir program, which is for the robot and not for this exercise"));
    if (QStringList{"exe", "class", "pyc", "o", "obj", "jar"}.contains(suffix))
        return failure(Message::tr("it is a compiled program; the source is needed"));
    return failure(Message::tr("this is not a Python, C++, Pascal or Java program"));
}

// A text that is taken for the wrong language does not compile, and so gets no mark.
QString ExerciseAssignment::suffixFor(const QString& text) const
{
    const QList<std::pair<QString, QString>> suffixesAndSigns{
        {"py", R"((?m)^\s*def\s+\w+\s*\(.*:\s*$)"},
        {"pas", R"((?is)\bbegin\b.*\bend\s*[.;])"},
        {"cpp", R"(#\s*include|\bvector\s*<|\bstd::)"},
        {"java", R"(\bclass\s+\w+\s*\{|\[\]\s*\w+\s*\)\s*\{)"},
        {"py", R"(\b(print|input)\s*\()"}};
    for (const auto& [suffix, sign] : suffixesAndSigns) {
        if (text.contains(QRegularExpression(sign)))
            return suffix;
    }
    return {};
}

} // namespace gridwright
