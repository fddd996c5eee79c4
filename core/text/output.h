#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>

namespace gridwright {

/// A buffered stream of text. A large board's answer can reach a gigabyte, so it is passed on in pieces.
class Output {
public:
    /// Receives the next piece of text, and returns false to stop the output.
    using Drain = std::function<bool(std::string_view piece)>;

    explicit Output(Drain drain) : m_drain(std::move(drain)) {}

    Output& operator<<(std::string_view text);
    Output& operator<<(char c)
    {
        m_buffer += c;
        return flushedIfFull();
    }
    Output& operator<<(int number);

    /// False once the drain has returned false; long loops should then end.
    bool isOpen() const { return m_isOpen; }
    bool flush();

private:
    Output& flushedIfFull()
    {
        constexpr std::size_t pieceBytes = std::size_t{1} << 16;
        if (m_buffer.size() >= pieceBytes)
            flush();
        return *this;
    }

    Drain m_drain;
    std::string m_buffer;
    bool m_isOpen = true;
};

/// All that `write` writes, as one string.
std::string collect(const std::function<void(Output&)>& write);

} // namespace gridwright
