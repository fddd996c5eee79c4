#include "app/session.h"

#include <QCoreApplication>
#include <QDir>
#include <QFont>
#include <QSettings>

#include <windows.h>

#include <cstdio>

// These need the header above.
#include <fcntl.h>
#include <io.h>

namespace gridwright {
namespace {

UINT consolesCodePage = 0;

/// The editor's program has no console of its own, so its commands write to the one that they were typed in.
void attachToConsole()
{
    if ((_fileno(stdout) >= 0 && _fileno(stderr) >= 0) || !AttachConsole(ATTACH_PARENT_PROCESS))
        return;
    for (FILE* stream : {stdout, stderr}) {
        if (_fileno(stream) < 0)
            std::freopen("CONOUT$", "w", stream);
    }
}

} // namespace

bool hasDisplay()
{
    return true;
}

bool isStandardErrorATerminal()
{
    DWORD mode = 0;
    HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
    return GetConsoleMode(console, &mode)
           && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void prepareProcess()
{
    // A file can be copied and deleted by somebody who may not edit the registry.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    // Children inherit this, so a pupil's program that crashes opens no dialog.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

void prepareConsole()
{
    attachToConsole();
    for (FILE* stream : {stdin, stdout, stderr}) {
        if (_fileno(stream) >= 0)
            _setmode(_fileno(stream), _O_BINARY);
    }
    consolesCodePage = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        std::atexit([] { SetConsoleOutputCP(consolesCodePage); });
}

void drawWithoutDisplay()
{
    std::wstring path(32'768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    // With the package's own fonts a page comes out as on Linux. Without them the system draws it.
    const QString fonts = QFileInfo(QString::fromStdWString(path)).dir().filePath("fonts");
    if (!QFileInfo(fonts).isDir())
        return;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    _wputenv_s(L"QT_QPA_FONTDIR", fonts.toStdWString().c_str());
    QFont::insertSubstitution("monospace", "DejaVu Sans Mono");
}

} // namespace gridwright
