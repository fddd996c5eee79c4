#pragma once

#include <cstdint>

namespace gridwright {

/// A socket that only this computer can reach, at a port that the system picks.
class LoopbackListener {
public:
    LoopbackListener();
    ~LoopbackListener();
    LoopbackListener(const LoopbackListener&) = delete;
    LoopbackListener& operator=(const LoopbackListener&) = delete;

    /// It is 0 if the socket could not be opened.
    int port() const { return m_port; }
    bool wasReached() const;

private:
    std::intptr_t m_socket;
    int m_port = 0;
};

} // namespace gridwright
