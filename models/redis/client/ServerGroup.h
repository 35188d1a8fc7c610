#pragma once

#include "models/redis/client/Client.h"

namespace lab {

/// Independent servers that are asked at the same time, and none for longer than a time-out. One that has been silent
/// still gets each later command, in order, but is not waited for until it has caught up. If an endpoint names a
/// password or a database, no command goes out before the server has accepted the login.
class ServerGroup {
public:
    struct Answer {
        Replies replies; ///< Empty if the server was not asked, or was silent.
        QString problem; ///< Why the server gave no reply, or the first error among its replies.

        /// Returns whether the server answered without an error.
        bool isSound() const { return !replies.empty() && problem.isEmpty(); }
    };
    using Answers = std::vector<Answer>;

    /// The group's steps pass the gate of `home`. With no `endpoints` it asks the server of `home`, with that client's
    /// time limits.
    ServerGroup(Client& home, const std::vector<Endpoint>& endpoints, std::chrono::milliseconds timeOut);

    size_t size() const { return std::max<size_t>(1, m_members.size()); }
    /// Returns one answer for each server. `asked` picks the servers; empty means all.
    Answers ask(const Commands& commands, const std::vector<bool>& asked = {});
    Answers ask(const Command& command, const std::vector<bool>& asked = {}) { return ask(Commands{command}, asked); }

private:
    struct Member {
        std::unique_ptr<Connection> connection;
        bool loggedIn = false;
        bool late = false; ///< Whether the server missed a deadline, and still owes those replies.
    };

    Answer askHome(const Commands& commands);
    void dial(Member& member) const;
    static bool send(Member& member, const Commands& commands, const QDeadlineTimer& deadline);
    void note(const Step& step, size_t member, Answer& answer, std::chrono::microseconds elapsed);

    Client& m_home;
    std::vector<Member> m_members;
    std::chrono::milliseconds m_timeOut{0};
};

} // namespace lab
