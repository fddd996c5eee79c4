// Runs the rest of its command line with no privileges and at low integrity, and passes its exit code on.

#include <windows.h>

// These need the header above.
#include <sddl.h>
#include <shlwapi.h>

#include <cstdio>

namespace {

HANDLE restrictedToken()
{
    HANDLE own = nullptr;
    HANDLE restricted = nullptr;
    TOKEN_MANDATORY_LABEL low{{nullptr, SE_GROUP_INTEGRITY}};
    const bool isMade =
        OpenProcessToken(GetCurrentProcess(),
                         TOKEN_DUPLICATE | TOKEN_QUERY | TOKEN_ASSIGN_PRIMARY | TOKEN_ADJUST_DEFAULT, &own)
        && CreateRestrictedToken(own, DISABLE_MAX_PRIVILEGE, 0, nullptr, 0, nullptr, 0, nullptr, &restricted)
        && ConvertStringSidToSidW(L"S-1-16-4096", &low.Label.Sid)
        && SetTokenInformation(restricted, TokenIntegrityLevel, &low,
                               sizeof low + GetLengthSid(low.Label.Sid));
    return isMade ? restricted : nullptr;
}

} // namespace

int main()
{
    wchar_t* command = PathGetArgsW(GetCommandLineW());
    command += StrSpnW(command, L" ");
    // With no command it only shows that it can be started, which is how the sandbox is probed.
    if (*command == L'\0')
        return 0;

    STARTUPINFOW streams{};
    streams.cb = sizeof streams;
    streams.dwFlags = STARTF_USESTDHANDLES;
    streams.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
    streams.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    streams.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    PROCESS_INFORMATION child{};
    HANDLE token = restrictedToken();
    if (!token
        || !CreateProcessAsUserW(token, nullptr, command, nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                                 &streams, &child)) {
        std::fprintf(stderr, "gridwright-confine: Windows error %lu\n", GetLastError());
        return 1;
    }
    DWORD code = 1;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &code);
    return static_cast<int>(code);
}
