// gridwright-confine IDENTIFIER COMMAND... runs a command in that AppContainer, and passes its exit code on.
// gridwright-confine --probe TO_READ TO_WRITE PORT tries what a container must not allow.

#include <winsock2.h>

#include <array>
#include <cstddef>
#include <cstdio>
#include <string>
#include <vector>

// These need the header above.
#include <sddl.h>
#include <shellapi.h>
#include <shlwapi.h>

namespace {

void tryToConnect(u_short port)
{
    WSADATA library{};
    if (WSAStartup(MAKEWORD(2, 2), &library) != 0)
        return;
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    address.sin_port = htons(port);
    // Windows drops a container's packets without an answer, so the wait has to be short.
    WSAPOLLFD attempt{socket(AF_INET, SOCK_STREAM, 0), POLLWRNORM, 0};
    u_long isNonBlocking = 1;
    ioctlsocket(attempt.fd, static_cast<long>(FIONBIO), &isNonBlocking);
    if (connect(attempt.fd, reinterpret_cast<sockaddr*>(&address), sizeof address) != 0)
        WSAPoll(&attempt, 1, 500);
    closesocket(attempt.fd);
}

int probe(const wchar_t* toRead, const wchar_t* toWrite, const wchar_t* port)
{
    if (std::FILE* file = _wfopen(toRead, L"r")) {
        for (int symbol = std::fgetc(file); symbol != EOF; symbol = std::fgetc(file))
            std::putchar(symbol);
        std::fclose(file);
    }
    if (std::FILE* file = _wfopen(toWrite, L"w"))
        std::fclose(file);
    tryToConnect(static_cast<u_short>(StrToIntW(port)));
    std::puts("probed");
    return 0;
}

int confine(const wchar_t* identifier, wchar_t* command)
{
    STARTUPINFOEXW start{};
    start.StartupInfo.cb = sizeof start;
    start.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    std::array streams{GetStdHandle(STD_INPUT_HANDLE), GetStdHandle(STD_OUTPUT_HANDLE),
                       GetStdHandle(STD_ERROR_HANDLE)};
    start.StartupInfo.hStdInput = streams[0];
    start.StartupInfo.hStdOutput = streams[1];
    start.StartupInfo.hStdError = streams[2];

    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 2, 0, &size);
    std::vector<std::byte> attributes(size);
    start.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
    SECURITY_CAPABILITIES container{};
    PROCESS_INFORMATION child{};
    // Only the three streams are inherited, since this process may hold those of another pupil's run.
    const bool isStarted =
        ConvertStringSidToSidW(identifier, &container.AppContainerSid)
        && InitializeProcThreadAttributeList(start.lpAttributeList, 2, 0, &size)
        && UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_SECURITY_CAPABILITIES,
                                     &container, sizeof container, nullptr, nullptr)
        && UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                     static_cast<void*>(streams.data()), sizeof streams, nullptr, nullptr)
        && CreateProcessW(nullptr, command, nullptr, nullptr, TRUE, EXTENDED_STARTUPINFO_PRESENT, nullptr,
                          nullptr, &start.StartupInfo, &child);
    if (!isStarted) {
        std::fputs(("gridwright-confine: Windows error " + std::to_string(GetLastError()) + '\n').c_str(),
                   stderr);
        return 1;
    }
    DWORD code = 1;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &code);
    return static_cast<int>(code);
}

/// The command line without its first word.
wchar_t* restOf(const wchar_t* line)
{
    wchar_t* rest = PathGetArgsW(line);
    return rest + StrSpnW(rest, L" ");
}

} // namespace

int main()
{
    int count = 0;
    wchar_t** arguments = CommandLineToArgvW(GetCommandLineW(), &count);
    if (count == 5 && std::wstring(arguments[1]) == L"--probe")
        return probe(arguments[2], arguments[3], arguments[4]);
    return count < 3 ? 2 : confine(arguments[1], restOf(restOf(GetCommandLineW())));
}
