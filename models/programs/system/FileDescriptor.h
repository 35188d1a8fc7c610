#pragma once

#include <unistd.h>
#include <utility>

namespace lab::programs {

/// Owns a socket, a pipe or a file by its number, and closes it. The launcher uses it too, so it needs no Qt.
class FileDescriptor {
public:
    FileDescriptor() = default;
    /// Takes the result of a system call. A negative one gives a descriptor that is not open.
    explicit FileDescriptor(int number) : m_number(number) {}
    ~FileDescriptor()
    {
        if (isOpen())
            ::close(m_number);
    }
    FileDescriptor(const FileDescriptor&) = delete;
    FileDescriptor& operator=(const FileDescriptor&) = delete;
    FileDescriptor(FileDescriptor&& other) noexcept : m_number(std::exchange(other.m_number, -1)) {}
    FileDescriptor& operator=(FileDescriptor&& other) noexcept
    {
        std::swap(m_number, other.m_number);
        return *this;
    }

    int number() const { return m_number; }
    bool isOpen() const { return m_number >= 0; }
    void close() { *this = FileDescriptor(); }

private:
    int m_number = -1;
};

} // namespace lab::programs
