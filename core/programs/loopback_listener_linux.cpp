#include "core/programs/loopback_listener.h"

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace gridwright {

LoopbackListener::LoopbackListener() : m_socket(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0))
{
    const auto own = static_cast<int>(m_socket);
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    if (bind(own, generic, size) == 0 && listen(own, 1) == 0 && getsockname(own, generic, &size) == 0)
        m_port = ntohs(address.sin_port);
}

LoopbackListener::~LoopbackListener()
{
    close(static_cast<int>(m_socket));
}

bool LoopbackListener::wasReached() const
{
    pollfd waiting{static_cast<int>(m_socket), POLLIN, 0};
    return poll(&waiting, 1, 0) > 0;
}

} // namespace gridwright
