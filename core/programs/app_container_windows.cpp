#include "core/programs/app_container_windows.h"

#include <windows.h>

#include <mutex>

// These need the header above.
#include <aclapi.h>
#include <sddl.h>
#include <userenv.h>

namespace gridwright {

namespace {

constexpr DWORD readAndRun = FILE_GENERIC_READ | FILE_EXECUTE;

bool hasEntryFor(PACL list, PSID who)
{
    for (DWORD index = 0; index < list->AceCount; ++index) {
        void* entry = nullptr;
        if (!GetAce(list, index, &entry))
            continue;
        auto* allowing = static_cast<ACCESS_ALLOWED_ACE*>(entry);
        if (allowing->Header.AceType == ACCESS_ALLOWED_ACE_TYPE && EqualSid(&allowing->SidStart, who))
            return true;
    }
    return false;
}

/// No rights take the entry away.
void setRights(std::wstring folder, const std::wstring& identifier, DWORD rights)
{
    // Several threads may change the list of one shared folder.
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    PSID who = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    PACL before = nullptr;
    PACL after = nullptr;
    const bool isRead = ConvertStringSidToSidW(identifier.c_str(), &who)
                        && GetNamedSecurityInfoW(folder.c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION,
                                                 nullptr, nullptr, &before, nullptr, &descriptor)
                               == ERROR_SUCCESS;
    // Setting a list visits every file below the folder, so it is left alone if it is right.
    if (isRead && before && hasEntryFor(before, who) == (rights == 0)) {
        EXPLICIT_ACCESS_W entry{
            rights, rights == 0 ? REVOKE_ACCESS : GRANT_ACCESS, SUB_CONTAINERS_AND_OBJECTS_INHERIT, {}};
        BuildTrusteeWithSidW(&entry.Trustee, who);
        if (SetEntriesInAclW(1, &entry, before, &after) == ERROR_SUCCESS)
            SetNamedSecurityInfoW(folder.data(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr, nullptr,
                                  after, nullptr);
    }
    for (void* memory : {who, descriptor, static_cast<void*>(after)})
        LocalFree(memory);
}

} // namespace

AppContainer::AppContainer(std::wstring name) : m_name(std::move(name))
{
    PSID identity = nullptr;
    // Wine lacks this function, and ends a program that calls it.
    if (!GetProcAddress(GetModuleHandleW(L"userenv.dll"), "CreateAppContainerProfile")
        || FAILED(CreateAppContainerProfile(m_name.c_str(), L"Gridwright", L"A pupil's program", nullptr, 0,
                                            &identity)))
        return;
    wchar_t* text = nullptr;
    if (ConvertSidToStringSidW(identity, &text))
        m_identifier = text;
    LocalFree(text);
    FreeSid(identity);
}

AppContainer::~AppContainer()
{
    if (m_identifier.empty())
        return;
    for (const std::wstring& folder : m_allowed)
        setRights(folder, m_identifier, 0);
    DeleteAppContainerProfile(m_name.c_str());
}

void AppContainer::allow(const std::wstring& folder, bool mayWrite)
{
    setRights(folder, m_identifier, mayWrite ? readAndRun | DWORD{FILE_GENERIC_WRITE} | DELETE : readAndRun);
    m_allowed.push_back(folder);
}

void AppContainer::openToAll(const std::wstring& folder)
{
    constexpr const wchar_t* allApplicationPackages = L"S-1-15-2-1";
    setRights(folder, allApplicationPackages, readAndRun);
}

} // namespace gridwright
