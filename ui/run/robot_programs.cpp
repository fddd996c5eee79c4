#include "ui/run/robot_programs.h"

#include "core/robot/kumir/interpreter.h"
#include "core/robot/kumir/parser.h"
#include "core/robot/language.h"
#include "ui/files/files.h"
#include "ui/run/program_files.h"
#include "ui/run/robot_process.h"
#include "ui/run/staged_program.h"
#include "ui/support/messages.h"

#include <QFileInfo>

#include <utility>

namespace gridwright {

Result<RobotProgram> loadRobotProgram(const QString& path, std::optional<RobotLanguage> language)
{
    const Result<QString> main = QFileInfo(path).isDir() ? mainFileIn(path) : path;
    if (!main)
        return failure(main);
    const QFileInfo file(*main);
    const QString suffix = file.suffix().toLower();
    const bool isSource = QStringList{"kum", "txt", "py", "cpp", "cc", "c"}.contains(suffix);
    RobotProgram program{.language = RobotLanguage::Mms,
                         .path = QFileInfo(path).absoluteFilePath().toStdString()};
    if (!isSource && file.isExecutable() && language.value_or(RobotLanguage::Mms) == RobotLanguage::Mms)
        return program;
    if (std::cmp_greater(file.size(), 2 * kumir::mostProgramBytes))
        return failure(Message::tr("the program is longer than the limit, 1 MiB"));
    const Result<DecodedText> text = readFileText(*main);
    if (!text)
        return failure(text);
    program.text = toQString(text->utf8).replace("\r\n", "\n").replace('\r', '\n').toStdString();
    program.language = suffix == "kum" ? RobotLanguage::Kumir : languageOf(program.text);
    if (program.language == RobotLanguage::Kumir && suffix == "py")
        program.language = RobotLanguage::Python;
    if (*main != path && languageOf(program.text) != RobotLanguage::Python)
        program.language = RobotLanguage::Mms;
    program.language = language.value_or(program.language);
    return program;
}

QStringList robotProgramsIn(const QStringList& paths)
{
    return programFilesIn(paths, [](const QFileInfo& file) {
        return QStringList{"kum", "txt", "py"}.contains(file.suffix().toLower());
    });
}

RobotRun runRobot(const RobotProgram& program, const Maze& field, const RunOptions& options,
                  Confinement confinement)
{
    return program.language == RobotLanguage::Kumir ? kumir::run(program.text, field, options)
                                                    : runAsProcess(program, field, options, confinement);
}

} // namespace gridwright
