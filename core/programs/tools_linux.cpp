#include "core/programs/tools.h"

#include <QStandardPaths>

#include <array>

namespace gridwright {

Result<QString> findTool(SystemTool tool, bool isSandboxed)
{
    constexpr std::array<std::pair<const char*, const char*>, 5> programsAndPackages{
        {{"python3", "python3"},
         {"g++", "g++"},
         {"fpc", "fp-compiler"},
         {"javac", "default-jdk-headless"},
         {"java", "default-jdk-headless"}}};
    const auto [program, package] = programsAndPackages.at(static_cast<std::size_t>(tool));
    // The sandbox shows no home folder, so a program on the user's path is of use only outside it.
    QString path = QStandardPaths::findExecutable(program, {"/usr/bin", "/usr/local/bin"});
    if (path.isEmpty() && !isSandboxed)
        path = QStandardPaths::findExecutable(program);
    if (path.isEmpty())
        return failure(Message::tr("this computer has no %1; install the system's package %2")
                           .arg(program)
                           .arg(package));
    return path;
}

QString executableSuffix()
{
    return {};
}

bool isStartable(const QByteArray& bytes)
{
    return bytes.startsWith("#!") || bytes.startsWith("\177ELF");
}

} // namespace gridwright
