#include "core/programs/robot_programs.h"

#include "core/programs/languages/language.h"
#include "core/robot/kumir/interpreter.h"
#include "core/robot/language.h"
#include "core/support/messages.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace gridwright {
namespace {

/// The file that starts the solver in a folder.
Result<QString> mainFileAmong(const ProgramFiles& files)
{
    const QList<std::pair<QString, QString>> namesAndContents{
        {R"(^main\.py$)", ""},
        {R"(\.(cpp|cc|cxx|c|java)$)", R"(\bmain\s*\()"},
        {R"(\.(pas|pp|lpr|dpr)$)", R"(^(?![\s\S]*\bimplementation\b))"},
        {R"(^(?!api\.).*\.py$)", "__main__"},
        {R"(^(?!api\.).*\.py$)", ""}};
    for (const auto& [name, content] : namesAndContents) {
        for (const auto& [path, bytes] : files.asKeyValueRange()) {
            if (!path.contains('/') && path.contains(QRegularExpression("(?i)" + name))
                && QString::fromUtf8(bytes).contains(QRegularExpression("(?i)" + content)))
                return path;
        }
    }
    if (const auto found = std::ranges::find_if(files, isStartable); found != files.end())
        return found.key();
    return failure(
        Message::tr("the folder has no program in Python, C++, Pascal or Java, and no executable"));
}

Result<Solution> loadSolverFolder(const QString& path)
{
    constexpr qint64 mostBytes = 12 << 20;
    constexpr qint64 leastBytesOfAFile = 4096;
    Solution solver{path};
    qint64 bytes = 0;
    for (QDirIterator files(path, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
         files.hasNext();) {
        QFile file(files.next());
        bytes += std::max(file.size(), leastBytesOfAFile);
        if (bytes > mostBytes)
            return failure(Message::tr("the program's files take more than the limit, 12 MiB"));
        const Result<QByteArray> content = file.open(QIODevice::ReadOnly)
                                               ? sourceOf(file.fileName(), file.readAll())
                                               : failure(toMessage(file.errorString()));
        if (!content)
            return failure(
                Message::tr("%1: %2").arg(toMessage(file.fileName())).arg(content.error().message));
        solver.files.insert(QDir(path).relativeFilePath(file.fileName()), *content);
    }
    const Result<QString> main = mainFileAmong(solver.files);
    if (!main)
        return failure(main);
    solver.main = *main;
    solver.path += '/' + *main;
    return solver;
}

Result<Solution> loadProgramAt(const QString& path)
{
    return QFileInfo(path).isDir() ? loadSolverFolder(path) : loadSolution(path);
}

} // namespace

RobotProgram robotProgramOf(const Solution& solution)
{
    RobotProgram program{RobotLanguage::Mms};
    if (QFileInfo(solution.path).isFile())
        program.path = QFileInfo(solution.path).absoluteFilePath().toStdString();
    const QByteArray main = solution.files.value(solution.main);
    if (!isSourceName(solution.main) && isStartable(main))
        return program;

    program.text = sourceOf("a.txt", main).value_or(main).toStdString();
    const ProgramLanguage* language = languageOfFile(solution.main);
    if (solution.main.endsWith(".kum", Qt::CaseInsensitive))
        program.language = RobotLanguage::Kumir;
    else if (!language)
        program.language = languageOf(program.text);
    else if (language == &pythonLanguage() && languageOf(program.text) != RobotLanguage::Mms)
        program.language = RobotLanguage::Python;
    for (const auto& [name, source] : solution.files.asKeyValueRange()) {
        if (name != solution.main && program.path.empty())
            program.modules.emplace(name.toStdString(), source.toStdString());
    }
    return program;
}

Result<RobotProgram> loadRobotProgram(const QString& path, std::optional<RobotLanguage> language)
{
    const Result<Solution> solution = loadProgramAt(path);
    if (!solution)
        return failure(solution);
    RobotProgram program = robotProgramOf(*solution);
    program.path = QFileInfo(path).absoluteFilePath().toStdString();
    if (QFileInfo(path).isDir() && languageOf(program.text) != RobotLanguage::Python)
        program.language = RobotLanguage::Mms;
    program.language = language.value_or(program.language);
    return program;
}

Result<Solution> solutionOf(const RobotProgram& program)
{
    const QString path = toQString(program.path);
    Result<Solution> solution = QFileInfo::exists(path) ? loadProgramAt(path) : Solution{};
    if (!solution || (program.text.empty() && !solution->files.isEmpty()))
        return solution;
    if (!languageOfFile(solution->main))
        solution->path = solution->main = program.text.contains("#include") ? "main.cpp" : "main.py";
    for (const auto& [name, source] : program.modules)
        solution->files.insert(toQString(name), QByteArray::fromStdString(source));
    // The text may have been edited since the file was read.
    solution->files.insert(solution->main, QByteArray::fromStdString(program.text));
    return solution;
}

RobotRun runRobot(const RobotProgram& program, const Maze& field, const RunOptions& options,
                  Confinement confinement)
{
    return program.language == RobotLanguage::Kumir ? kumir::run(program.text, field, options)
                                                    : runAsProcess(program, field, options, confinement);
}

} // namespace gridwright
