#include "app/launcher/Descendants.h"

#include <csignal>
#include <filesystem>
#include <fstream>
#include <sys/wait.h>
#include <unistd.h>
#include <vector>

namespace lab::programs::launcher {

namespace {

using Path = std::filesystem::path;

/// Returns the folders of the processes in /proc, or those of a process's threads.
std::vector<Path> numberedFolders(const Path& parent)
{
    std::vector<Path> folders;
    std::error_code gone;
    for (std::filesystem::directory_iterator entry(parent, gone), end; entry != end; entry.increment(gone)) {
        if (std::isdigit(entry->path().filename().native().front()) != 0)
            folders.push_back(entry->path());
    }
    return folders;
}

pid_t parentOf(const Path& process)
{
    std::string line;
    std::getline(std::ifstream(process / "stat"), line, '\0');
    // The process's name in brackets is followed by a letter for its state, and then by its parent.
    const size_t nameEnd = line.rfind(')');
    return nameEnd == std::string::npos ? 0 : std::stoi(line.substr(nameEnd + 3));
}

} // namespace

void killDescendants()
{
    if (getpid() == 1)
        kill(-1, SIGKILL);
    // The children of a killed child become children of this process, and are found in the next round.
    for (pid_t ended = 0; (ended = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
        if (ended > 0)
            continue;
        for (const Path& process : numberedFolders("/proc")) {
            if (parentOf(process) == getpid())
                kill(std::stoi(process.filename()), SIGKILL);
        }
        usleep(200);
    }
}

std::optional<Report::Kind> exceededLimit()
{
    long threads = 0;
    long pages = 0;
    for (const Path& process : numberedFolders("/proc")) {
        // All threads of a process have the same memory, except one that has ended.
        long resident = 0;
        for (const Path& thread : numberedFolders(process / "task")) {
            if (++threads > mostThreads)
                return Report::Kind::TooManyThreads;
            if (long size = 0; resident == 0)
                std::ifstream(thread / "statm") >> size >> resident;
        }
        pages += resident;
    }
    return pages * getpagesize() > mostMegabytes * 1024L * 1024 ? std::optional(Report::Kind::TooMuchMemory)
                                                                : std::nullopt;
}

} // namespace lab::programs::launcher
