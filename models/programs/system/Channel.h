#pragma once

#include "models/programs/system/FileDescriptor.h"

#include <QByteArray>

namespace lab::programs {

/// One end of a stream socket or a pipe that never blocks, with the bytes that it has yet to send.
class Channel {
public:
    explicit Channel(FileDescriptor descriptor = FileDescriptor())
        : m_descriptor(std::move(descriptor)), m_isAtEnd(!m_descriptor.isOpen())
    {}
    /// Connects to a Unix socket. If that fails, the channel is at its end.
    static Channel toSocketFile(const QByteArray& path);

    const FileDescriptor& descriptor() const { return m_descriptor; }

    /// Returns the bytes that have arrived, if any. They are valid until this thread receives again.
    QByteArrayView receive();
    /// Returns whether receive() has found that nothing more will come.
    bool isAtEnd() const { return m_isAtEnd; }

    void enqueue(QByteArrayView bytes) { m_unsent.append(bytes); }
    /// Sends as much as the socket takes. If the other side has gone, the bytes are dropped.
    void flush();
    qsizetype unsentBytes() const { return m_unsent.size(); }
    /// Tells the other side that nothing more will be sent.
    void endSending();

private:
    FileDescriptor m_descriptor;
    bool m_isAtEnd;
    QByteArray m_unsent;
};

} // namespace lab::programs
