#pragma once

#include <string>
#include <vector>

namespace gridwright {

/// An identity with no capabilities, which Windows denies the network and every file that is not opened to
/// it. It needs no administrator.
class AppContainer {
public:
    /// The name must be new, so that no two programs share anything.
    explicit AppContainer(std::wstring name);
    /// Takes its rights back, and deletes what it has stored.
    ~AppContainer();
    AppContainer(const AppContainer&) = delete;
    AppContainer& operator=(const AppContainer&) = delete;

    /// Its security identifier as text, which is empty if it could not be made.
    const std::wstring& identifier() const { return m_identifier; }
    void allow(const std::wstring& folder, bool mayWrite);

    /// Lets every container read and run what is in a folder, as Windows does for Program Files. This lasts.
    static void openToAll(const std::wstring& folder);

private:
    std::wstring m_name;
    std::wstring m_identifier;
    std::vector<std::wstring> m_allowed;
};

} // namespace gridwright
