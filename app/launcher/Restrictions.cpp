#include "app/launcher/Restrictions.h"

#include "models/programs/launch/LauncherProtocol.h"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <memory>
#include <seccomp.h>
#include <sys/resource.h>
#include <sys/socket.h>

namespace lab::programs::launcher {

namespace {

/// Makes a system call fail, always or only with the given first argument.
bool forbid(int call, const scmp_arg_cmp* condition = nullptr)
{
    const std::unique_ptr<void, decltype(&seccomp_release)> filter(seccomp_init(SCMP_ACT_ALLOW), seccomp_release);
    return seccomp_rule_add_array(filter.get(), SCMP_ACT_ERRNO(EACCES), call, condition != nullptr ? 1 : 0, condition)
               == 0
           && seccomp_load(filter.get()) == 0;
}

bool limit(__rlimit_resource resource, rlim_t most)
{
    rlimit present{};
    getrlimit(resource, &present);
    const rlimit lowered{std::min(most, present.rlim_max), std::min(most, present.rlim_max)};
    return setrlimit(resource, &lowered) == 0;
}

} // namespace

bool forbidSocketFiles()
{
    const scmp_arg_cmp isUnix{0, SCMP_CMP_EQ, AF_UNIX};
    return forbid(SCMP_SYS(socket), &isUnix);
}

bool limitResources()
{
    constexpr int lowPriority = 10;
    constexpr rlim_t mostOpenFiles = 512;
    std::ofstream("/proc/self/oom_score_adj") << 1000; // If memory does run out, this is what the system kills.
    setpriority(PRIO_PROCESS, 0, lowPriority);
    // Memory files and shared segments would hold memory that belongs to no process.
    return limit(RLIMIT_NPROC, 2L * mostThreads) && limit(RLIMIT_NOFILE, mostOpenFiles) && limit(RLIMIT_CORE, 0)
           && forbid(SCMP_SYS(memfd_create)) && forbid(SCMP_SYS(shmget));
}

} // namespace lab::programs::launcher
