#pragma once

#include "models/redis/client/Client.h"

namespace lab::sale {

/// Tells another observer which writes a script may make. Undo then records just those, where it would otherwise have
/// to read each of the script's keys whole, and could not tell the type of one that the script creates.
class ScriptObserver : public WriteObserver {
public:
    ScriptObserver(WriteObserver& observer, Commands writes) : m_observer(observer), m_writes(std::move(writes)) {}

    Commands probesFor(Client& client, const Step& /*step*/) override
    {
        return m_observer.probesFor(client, {.commands = m_writes, .atomic = true, .firstWrite = &m_writes.front()});
    }
    void observe(const Replies& before, const Replies& after) override { m_observer.observe(before, after); }
    void observeUnknownOutcome() override { m_observer.observeUnknownOutcome(); }
    bool announceDeletion(Client& client, const QByteArrayList& keys) override
    {
        return m_observer.announceDeletion(client, keys);
    }

private:
    WriteObserver& m_observer;
    Commands m_writes;
};

} // namespace lab::sale
