#include "models/programs/system/Channel.h"

#include <array>
#include <cerrno>
#include <sys/socket.h>
#include <sys/un.h>

namespace lab::programs {

Channel Channel::toSocketFile(const QByteArray& path)
{
    FileDescriptor stream(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    sockaddr_un address{AF_UNIX};
    qstrncpy(address.sun_path, path.constData(), sizeof address.sun_path);
    if (connect(stream.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
        stream.close();
    return Channel(std::move(stream));
}

QByteArrayView Channel::receive()
{
    thread_local std::array<char, 65'536> buffer;
    const ssize_t count = read(m_descriptor.number(), buffer.data(), buffer.size());
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
        m_isAtEnd = true;
    return {buffer.data(), std::max<ssize_t>(count, 0)};
}

void Channel::flush()
{
    if (m_unsent.isEmpty())
        return;
    const ssize_t count =
        send(m_descriptor.number(), m_unsent.constData(), static_cast<size_t>(m_unsent.size()), MSG_NOSIGNAL);
    if (count >= 0)
        m_unsent.remove(0, count);
    else if (errno != EAGAIN && errno != EINTR)
        m_unsent.clear();
    if (m_unsent.isEmpty())
        m_unsent.clear(); // This gives back the memory of a large value.
}

void Channel::endSending()
{
    shutdown(m_descriptor.number(), SHUT_WR);
}

} // namespace lab::programs
