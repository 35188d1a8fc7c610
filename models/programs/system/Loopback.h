#pragma once

#include "models/programs/system/FileDescriptor.h"

#include <cstdint>
#include <netinet/in.h>
#include <sys/socket.h>

/// Listening on the loopback interface. The launcher uses this too, so it needs no Qt.
namespace lab::programs {

/// Returns a socket that listens at an address and never blocks. If it is not open, `errno` says why.
template <class Address>
FileDescriptor listenAt(int family, const Address& address)
{
    FileDescriptor listener(socket(family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    const int on = 1;
    const bool listens = setsockopt(listener.number(), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) == 0
                         && bind(listener.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0
                         && listen(listener.number(), SOMAXCONN) == 0;
    return listens ? std::move(listener) : FileDescriptor();
}

/// Listens on 127.0.0.1. Port 0 stands for any free one.
inline FileDescriptor listenOnLoopback(uint16_t port)
{
    return listenAt(AF_INET, sockaddr_in{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}});
}

/// Listens on ::1, which some languages take `localhost` for.
inline FileDescriptor listenOnIpv6Loopback(uint16_t port)
{
    return listenAt(AF_INET6, sockaddr_in6{AF_INET6, htons(port), 0, in6addr_loopback});
}

/// Returns the port of a socket that listenOnLoopback() has made.
inline uint16_t portOf(const FileDescriptor& listener)
{
    sockaddr_in address{};
    socklen_t size = sizeof address;
    getsockname(listener.number(), reinterpret_cast<sockaddr*>(&address), &size);
    return ntohs(address.sin_port);
}

} // namespace lab::programs
