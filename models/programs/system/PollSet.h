#pragma once

#include "models/programs/system/FileDescriptor.h"

#include <chrono>
#include <functional>
#include <poll.h>
#include <vector>

namespace lab::programs {

/// The descriptors for which one turn of a loop waits. The proxy uses this in place of Qt's sockets and event loop,
/// as it may spend only a few microseconds on a command.
class PollSet {
public:
    static constexpr std::chrono::milliseconds endless{-1};

    /// Asks for `serve` to be called if the descriptor becomes readable or ends. One that is not open is ignored.
    void onReadable(const FileDescriptor& descriptor, std::function<void()> serve)
    {
        add(descriptor, POLLIN, std::move(serve));
    }
    void onWritable(const FileDescriptor& descriptor, std::function<void()> serve)
    {
        add(descriptor, POLLOUT, std::move(serve));
    }

    /// Waits until a descriptor is ready, serves all that are, and empties the set. Returns whether any was ready.
    bool serve(std::chrono::milliseconds longest)
    {
        const bool isAnyReady = poll(m_entries.data(), m_entries.size(), static_cast<int>(longest.count())) > 0;
        for (size_t index = 0; index < m_entries.size(); ++index) {
            if (m_entries[index].revents != 0)
                m_handlers[index]();
        }
        m_entries.clear();
        m_handlers.clear();
        return isAnyReady;
    }

private:
    void add(const FileDescriptor& descriptor, short events, std::function<void()> serve)
    {
        m_entries.push_back({descriptor.number(), events, 0});
        m_handlers.push_back(std::move(serve));
    }

    std::vector<pollfd> m_entries;
    std::vector<std::function<void()>> m_handlers;
};

} // namespace lab::programs
