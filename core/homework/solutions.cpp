#include "core/homework/solutions.h"

#include "core/homework/handed_files.h"
#include "core/homework/pupils.h"
#include "core/homework/starters.h"
#include "core/homework/statement.h"
#include "core/programs/languages/language.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gridwright {
namespace {

Message handedOutReason()
{
    return Message::tr("it is a file of the homework, as it was handed out");
}

Message whyNotAProgram(const QString& suffix, bool isForRobot)
{
    if (QStringList{"rar", "7z", "tar", "gz", "tgz"}.contains(suffix))
        return Message::tr("only zip archives are opened; unpack this one");
    if (isForRobot)
        return Message::tr("a program for the robot is a .kum, .txt or .py file");
    if (suffix == "kum")
        return Message::tr("it is a KuMir program, which is for the robot and not for this exercise");
    if (QStringList{"exe", "class", "pyc", "o", "obj", "jar"}.contains(suffix))
        return Message::tr("it is a compiled program; the source is needed");
    return Message::tr("this is not a Python, C++, Pascal or Java program");
}

Result<qint64> limitForProgram(bool isForRobot, bool isNamedByUser, const QString& name, bool isExecutable)
{
    const QString suffix = QFileInfo(name).suffix().toLower();
    const ProgramLanguage* language = languageOfFile(sourceNameOf(name));
    // On a USB stick every file may look executable, so the extension is checked too.
    const bool mayStart =
        (isExecutable
         && (isNamedByUser || QStringList{"", "sh", "out", "bin", "pl", "rb", "js"}.contains(suffix)))
        || '.' + suffix == executableSuffix();
    const bool fits =
        isForRobot ? isNamedByUser || language == &pythonLanguage() || (isSourceName(name) && !language)
                   : language || (mayStart && !isSourceName(name));
    if (!fits)
        return failure(whyNotAProgram(suffix, isForRobot));
    return sizeLimitOf(name);
}

/// Moodle may put all the files in one folder, each with its pupil's name before its own.
qsizetype startOfOwnName(const QString& path)
{
    static const QRegularExpression before(R"(^(.*/)?([^/]*_\d+_assignsubmission_file_(?=[^/.]))?)");
    return before.match(path).capturedEnd();
}

Solution solutionFrom(const HandedFile& file)
{
    Solution solution{.path = file.path, .main = sourceNameOf(file.path.sliced(startOfOwnName(file.path)))};
    const Result<QByteArray> source = file.content ? sourceOf(file.path, *file.content) : file.content;
    if (!source)
        solution.whyNotGraded = source.error().message;
    else if (!isSourceName(file.path) && !isStartable(*source))
        solution.whyNotGraded = whyNotAProgram({}, false);
    else if (source->trimmed().isEmpty() && solution.main != "__init__.py")
        solution.whyNotGraded = Message::tr("the file is empty");
    else if (isHandedOut(solution.main, *source))
        solution.whyNotGraded = handedOutReason();
    else
        solution.files.insert(solution.main, *source);
    return solution;
}

QString folderOf(const Solution& solution)
{
    const QString folder = solution.path.left(startOfOwnName(solution.path));
    return folder.endsWith('/') ? folder : folder + '/';
}

bool soundsLikeAHelper(const QString& name)
{
    static const QRegularExpression usual(
        R"((?i)help|util|lib|common|tool|func|board|modul|logic|unit|api|solution|/|\.h(pp)?$)");
    return name.contains(usual);
}

/// Gives each solution the files that it needs, and takes those out of the list.
void absorbHelpers(QList<Solution>& all)
{
    QMap<QString, qsizetype> sources;
    for (qsizetype index = 0; index < all.size(); ++index) {
        if (!all[index].whyNotGraded)
            sources.insert(folderOf(all[index]) + all[index].main, index);
    }
    QHash<QString, ProgramFiles> pools;
    for (const auto& [path, index] : sources.asKeyValueRange()) {
        for (qsizetype slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1))
            pools[path.left(slash + 1)].insert(path.sliced(slash + 1), all[index].files.first());
    }
    for (Solution& solution : all)
        addNeededFiles(solution.files, pools.value(folderOf(solution)));

    QSet<qsizetype> helpers;
    for (const auto& [path, index] : sources.asKeyValueRange()) {
        for (const QString& name : helpers.contains(index) ? QStringList() : all[index].files.keys()) {
            if (name != all[index].main)
                helpers << sources.value(folderOf(all[index]) + name);
        }
    }
    // Where a class has a file each, one pupil may import another's, which still has to be graded.
    QHash<QString, int> mains;
    for (const qsizetype index : std::as_const(sources))
        mains[folderOf(all[index])] += helpers.contains(index) ? 0 : 1;
    for (qsizetype index = all.size() - 1; index >= 0; --index) {
        if (helpers.contains(index)
            && (mains.value(folderOf(all[index])) < 2 || soundsLikeAHelper(all[index].main)))
            all.removeAt(index);
    }
}

/// A pupil may hand the whole homework back, and a row for each of its files would bury the rows that matter.
void foldHandedOut(QList<Solution>& all)
{
    QList<Solution> checks = all;
    checks.removeIf([](const Solution& each) {
        return each.main != "check.py" || each.whyNotGraded != handedOutReason();
    });
    for (const Solution& check : std::as_const(checks)) {
        all.removeIf([folder = folderOf(check)](const Solution& each) {
            const bool isOurs = each.whyNotGraded == handedOutReason()
                                || each.path == folder + "selfcheck/tests.json"
                                || each.path == folder + statementName();
            return isOurs && each.main != "check.py" && each.path.startsWith(folder);
        });
        std::ranges::find(all, check.path, &Solution::path)->whyNotGraded =
            Message::tr("it and the unchanged files beside it are the homework, as it was handed out");
    }
}

} // namespace

Result<QList<Solution>> solutionsIn(const QString& path, bool areForRobot, const Progress& progress)
{
    if (!QFileInfo::exists(path))
        return failure(Message::tr("there is no such file or folder"));
    const bool isOneFile = QFileInfo(path).isFile() && !isArchiveName(path);
    const Result<QList<HandedFile>> files =
        readHandedFiles(path, std::bind_front(limitForProgram, areForRobot, isOneFile), progress);
    if (!files)
        return failure(files);
    if (files->isEmpty())
        return failure(Message::tr("the folder is empty"));

    QList<Solution> solutions;
    for (const HandedFile& file : *files)
        solutions << solutionFrom(file);
    if (isOneFile && !solutions.front().whyNotGraded)
        solutions.front() = loadSolution(path).value_or(solutions.front());
    else
        absorbHelpers(solutions);
    foldHandedOut(solutions);
    namePupils(solutions);
    return solutions;
}

} // namespace gridwright
