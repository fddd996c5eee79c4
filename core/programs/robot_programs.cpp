#include "core/programs/robot_programs.h"

#include "core/programs/languages/language.h"
#include "core/robot/kumir/interpreter.h"
#include "core/robot/language.h"
#include "core/support/messages.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace gridwright {
namespace {

/// `folder` is empty or ends with a slash.
std::optional<QString> mainSourceIn(const QString& folder, const ProgramFiles& files)
{
    const QList<std::pair<QString, QString>> namesAndContents{
        {R"(^main\.py$)", ""},
        {R"(\.(cpp|cc|cxx|c|java)$)", R"(\bmain\s*\()"},
        {R"(\.(pas|pp|lpr|dpr)$)", R"(^(?![\s\S]*\bimplementation\b))"},
        {R"(^(?!api\.).*\.py$)", "__main__"},
        {R"(^(?!api\.).*\.py$)", ""}};
    for (const auto& [name, content] : namesAndContents) {
        for (const auto& [path, bytes] : files.asKeyValueRange()) {
            if (path.startsWith(folder) && !path.sliced(folder.size()).contains('/')
                && path.sliced(folder.size()).contains(QRegularExpression("(?i)" + name))
                && QString::fromUtf8(bytes).contains(QRegularExpression("(?i)" + content)))
                return path;
        }
    }
    return std::nullopt;
}

/// The file that starts a solver. Its sources may lie in a folder of their own, such as `src`.
Result<QString> mainFileAmong(const ProgramFiles& files)
{
    QStringList folders;
    for (const QString& path : files.keys())
        folders << path.left(path.lastIndexOf('/') + 1);
    folders.removeDuplicates();
    std::ranges::stable_sort(folders, {}, [](const QString& folder) {
        return std::pair(!folder.isEmpty() && !folder.startsWith("src/"), folder.count('/'));
    });
    for (const QString& folder : std::as_const(folders)) {
        if (const std::optional<QString> main = mainSourceIn(folder, files))
            return *main;
    }
    if (const auto found = std::ranges::find_if(files, isStartable); found != files.end())
        return found.key();
    return failure(
        Message::tr("the folder has no program in Python, C++, Pascal or Java, and no executable"));
}

Result<Program> loadSolverFolder(const QString& path)
{
    constexpr qint64 mostBytes = 12 << 20;
    constexpr qint64 leastBytesOfAFile = 4096;
    Program solver{path};
    qint64 bytes = 0;
    const QDir folder(QFileInfo(path).absoluteFilePath());
    for (QDirIterator files(folder.path(), QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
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
        solver.files.insert(folder.relativeFilePath(file.fileName()), *content);
    }
    const Result<QString> main = mainFileAmong(solver.files);
    if (!main)
        return failure(main);
    solver.main = *main;
    solver.path += '/' + *main;
    return solver;
}

RobotLanguage robotLanguageOf(const QString& main, std::string_view text)
{
    if (main.endsWith(".kum", Qt::CaseInsensitive))
        return RobotLanguage::Kumir;
    const ProgramLanguage* language = languageOfFile(main);
    if (!language)
        return languageOf(text);
    if (language == &pythonLanguage() && languageOf(text) != RobotLanguage::Mms)
        return RobotLanguage::Python;
    return RobotLanguage::Mms;
}

} // namespace

Result<Program> loadRobotProgram(const QString& path)
{
    if (!QFileInfo(path).isDir())
        return loadProgram(path);
    Result<Program> solver = loadSolverFolder(path);
    if (solver && languageOf(solver->mainSource().toStdString()) != RobotLanguage::Python)
        solver->protocol = RobotLanguage::Mms;
    return solver;
}

RobotProgram storedFormOf(const Program& program)
{
    const QByteArray main = program.files.value(program.main);
    if (!isSourceName(program.main) && isStartable(main))
        return {program.protocol.value_or(RobotLanguage::Mms)};
    std::string text = sourceOf("a.txt", main).value_or(main).toStdString();
    return {program.protocol.value_or(robotLanguageOf(program.main, text)), std::move(text)};
}

Program programOf(const RobotProgram& stored, Program origin)
{
    origin.protocol = stored.language;
    // An executable has no text.
    if (stored.text.empty() && stored.language == RobotLanguage::Mms && !origin.files.isEmpty())
        return origin;

    if (stored.language == RobotLanguage::Kumir)
        origin.path = origin.main = "main.kum";
    else if (!languageOfFile(origin.main))
        origin.path = origin.main = stored.text.contains("#include") ? "main.cpp" : "main.py";
    origin.files.insert(origin.main, QByteArray::fromStdString(stored.text));
    return origin;
}

bool needsProcess(const Program& program)
{
    return storedFormOf(program).language != RobotLanguage::Kumir;
}

RobotRun runRobot(const Program& program, const Maze& field, const RunOptions& options, Sandbox sandbox,
                  std::chrono::seconds mostTime)
{
    const RobotProgram stored = storedFormOf(program);
    if (stored.language == RobotLanguage::Kumir)
        return kumir::run(stored.text, field, options);
    return runAsProcess(programOf(stored, program), field, options, sandbox, mostTime);
}

} // namespace gridwright
