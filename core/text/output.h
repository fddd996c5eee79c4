#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>

namespace gridwright {

/// Text being written. A large board's answer runs to a gigabyte, so it goes to its reader in pieces.
class Output {
public:
    /// Takes the next piece, and returns false if it wants no more.
    using Drain = std::function<bool(std::string_view piece)>;

    explicit Output(Drain drain) : m_drain(std::move(drain)) {}

    Output& operator<<(std::string_view text);
    Output& operator<<(char c) { return *this << std::string_view(&c, 1); }
    Output& operator<<(int number);

    /// False once the reader has had enough; long loops should then end.
    bool isOpen() const { return m_isOpen; }
    bool flush();

private:
    Drain m_drain;
    std::string m_buffer;
    bool m_isOpen = true;
};

/// All that `write` writes, as one string.
std::string collect(const std::function<void(Output&)>& write);

} // namespace gridwright
