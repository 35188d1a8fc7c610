#include "models/teaching/races/RaceClient.h"

namespace lab::racing {

RaceClient::RaceClient(const RaceSetup::Participant& participant, int index, Scope& scope)
    : m_thread(QThread::create([this, &participant, index, &scope] { run(participant, index, scope); }))
{
    m_thread->start();
    m_hasHalted.acquire();
}

RaceClient::~RaceClient()
{
    if (isWaiting())
        crash();
    m_thread->wait();
}

std::vector<TraceEntry> RaceClient::step()
{
    m_mayGo.release();
    m_hasHalted.acquire();
    std::erase_if(m_trace.entries, [](const TraceEntry& entry) { return entry.bookkeeping; });
    return std::move(m_trace.entries);
}

Command RaceClient::crash()
{
    m_crashing = true;
    step();
    return m_next;
}

void RaceClient::run(const RaceSetup::Participant& participant, int index, Scope& scope)
{
    struct Crashed : std::exception {};

    Client client(scope.context.redis.endpoint());
    client.setCancellation(scope.context.redis.cancellation());
    const auto halt = [&] {
        m_trace = client.gate().takeTrace();
        m_hasHalted.release();
    };
    try {
        const auto holding = client.gate().holding([&](const Step& next) {
            m_next = next.commands.front();
            halt();
            m_mayGo.acquire();
            if (m_crashing)
                throw Crashed();
        });
        const Instant start(std::chrono::milliseconds(1'609'459'200'001 + index));
        Context quick{.redis = client, .sleep = [](std::chrono::microseconds) {}}; // the order stands for time
        ReplayContext replayContext(quick, {static_cast<quint32>(index), {start}});
        Scope own{replayContext.context(), scope.workspace};
        m_result = participant.run(own);
    } catch (const Crashed&) {
        client.hangUp();
    } catch (const Failure& failure) {
        m_failure = failure;
    }
    m_ended = true;
    halt();
}

} // namespace lab::racing
