#include "core/programs/loopback_listener.h"

#include <winsock2.h>

namespace gridwright {

namespace {

SOCKET openSocket()
{
    WSADATA library{};
    WSAStartup(MAKEWORD(2, 2), &library);
    return WSASocketW(AF_INET, SOCK_STREAM, 0, nullptr, 0, WSA_FLAG_NO_HANDLE_INHERIT);
}

} // namespace

LoopbackListener::LoopbackListener() : m_socket(static_cast<std::intptr_t>(openSocket()))
{
    const auto own = static_cast<SOCKET>(m_socket);
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    int size = sizeof address;
    if (bind(own, generic, size) == 0 && listen(own, 1) == 0 && getsockname(own, generic, &size) == 0)
        m_port = ntohs(address.sin_port);
}

LoopbackListener::~LoopbackListener()
{
    closesocket(static_cast<SOCKET>(m_socket));
    WSACleanup();
}

bool LoopbackListener::wasReached() const
{
    WSAPOLLFD waiting{static_cast<SOCKET>(m_socket), POLLRDNORM, 0};
    return WSAPoll(&waiting, 1, 0) > 0;
}

} // namespace gridwright
