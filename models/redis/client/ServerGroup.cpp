#include "models/redis/client/ServerGroup.h"

#include "models/base/Bytes.h"
#include "models/redis/protocol/CommandFacts.h"

namespace lab {

ServerGroup::ServerGroup(Client& home, const std::vector<Endpoint>& endpoints, std::chrono::milliseconds timeOut)
    : m_home(home), m_timeOut(timeOut)
{
    for (const Endpoint& endpoint : endpoints) {
        m_members.push_back({std::make_unique<Connection>(endpoint)});
        m_members.back().connection->setCancellation(home.cancellation());
    }
}

ServerGroup::Answers ServerGroup::ask(const Commands& commands, const std::vector<bool>& asked)
{
    if (!asked.empty() && std::find(asked.begin(), asked.end(), true) == asked.end())
        return Answers(size());
    if (m_members.empty())
        return {askHome(commands)};

    m_home.cancellation().check();
    const auto write = std::find_if_not(commands.begin(), commands.end(), isKnownRead);
    const Step step{commands, false, write == commands.end() ? nullptr : &*write};
    m_home.gate().admit(step);

    Answers answers(size());
    const auto forEachAsked = [&](const auto& act) {
        for (size_t index = 0; index < size(); ++index) {
            if ((!asked.empty() && !asked[index]) || !answers[index].problem.isEmpty())
                continue;
            try {
                if (!act(m_members[index], answers[index]))
                    answers[index].problem = Tr::tr("no answer within %1 ms").arg(m_timeOut.count());
            } catch (const Failure& failure) {
                if (failure.kind() == Failure::Kind::Cancelled)
                    throw;
                m_members[index].connection->close();
                answers[index].problem = failure.message();
            }
        }
    };
    const auto start = std::chrono::steady_clock::now();
    forEachAsked([this](Member& member, Answer&) {
        dial(member);
        return true;
    });
    QDeadlineTimer deadline(m_timeOut);
    forEachAsked([&](Member& member, Answer&) { return send(member, commands, deadline); });
    deadline = QDeadlineTimer(m_timeOut);
    forEachAsked([&](Member& member, Answer& answer) {
        answer.replies = member.connection->collect(deadline).value_or(Replies());
        member.late = answer.replies.empty();
        return !member.late;
    });

    const auto elapsed = std::chrono::steady_clock::now() - start;
    for (size_t index = 0; index < size(); ++index)
        note(step, index, answers[index], std::chrono::duration_cast<std::chrono::microseconds>(elapsed));
    return answers;
}

ServerGroup::Answer ServerGroup::askHome(const Commands& commands)
{
    Answer answer{m_home.tryPipeline(commands)};
    for (size_t index = 0; index < commands.size(); ++index) {
        if (!answer.replies[index].isError())
            continue;
        const Failure failure = m_home.failureOf(commands[index], answer.replies[index]);
        if (!answer.replies[index].toBytes().contains("WRONGTYPE")) // Redis 6.2 wraps the error of a script.
            throw Failure(failure);
        answer.problem = failure.message();
    }
    return answer;
}

void ServerGroup::dial(Member& member) const
{
    if (member.connection->isOpen())
        return;
    const Endpoint& endpoint = member.connection->endpoint();
    member.late = false;
    member.loggedIn = !endpoint.password && endpoint.user.isEmpty() && endpoint.database == 0;
    member.connection->dial(m_timeOut);
    if (!member.loggedIn)
        member.connection->postLogin();
}

/// Returns whether a reply is worth waiting for.
bool ServerGroup::send(Member& member, const Commands& commands, const QDeadlineTimer& deadline)
{
    const std::optional<Replies> earlier = member.connection->collect(member.late ? QDeadlineTimer(0) : deadline);
    member.late = !earlier;
    if (earlier && !member.loggedIn) {
        member.connection->acceptLogin(*earlier);
        member.loggedIn = true;
    }
    // Before the login has succeeded, a command could land in the wrong database.
    if (member.loggedIn)
        member.connection->post(commands);
    return !member.late;
}

void ServerGroup::note(const Step& step, size_t member, Answer& answer, std::chrono::microseconds elapsed)
{
    const Step placed{step.commands, false, step.firstWrite, Tr::tr("node %1").arg(member + 1)};
    if (answer.replies.empty() && !answer.problem.isEmpty())
        m_home.gate().note(placed, 0, {Reply::Type::Error, answer.problem.toUtf8()}, elapsed);
    for (size_t index = 0; index < answer.replies.size(); ++index) {
        m_home.gate().note(placed, index, answer.replies[index], elapsed);
        if (answer.replies[index].isError() && answer.problem.isEmpty())
            answer.problem = toText(answer.replies[index].toBytes());
    }
}

} // namespace lab
