#include "tests/support/program.h"

#include <QProcess>

namespace gridwright::test {

Run runGridwright(const QStringList& arguments, const QByteArray& input)
{
    return runProgram(GRIDWRIGHT_PROGRAM, arguments, input);
}

Run runLine(const QString& arguments, const QString& input)
{
    return runGridwright(arguments.split(' ', Qt::SkipEmptyParts), input.toUtf8());
}

Run runProgram(const QString& program, const QStringList& arguments, const QByteArray& input)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool hasEnded = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace gridwright::test
