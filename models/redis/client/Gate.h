#pragma once

#include "models/redis/protocol/Reply.h"
#include "models/redis/client/Trace.h"

#include <QScopeGuard>

#include <functional>
#include <list>

namespace lab {

/// What is about to reach the server in one go: a command, a pipeline or a batch.
struct Step {
    const Commands& commands;
    bool atomic = false;
    const Command* firstWrite = nullptr; ///< null if the step only reads
    QString place;                       ///< empty for the current server
    bool slotBySlot = false;             ///< a batch that a cluster cannot run atomically
};

/// Every Redis command and SQL statement passes here: the gate enforces read-only mode, can hold a step, and traces.
class Gate {
public:
    /// Runs before each step of a recipe, while nothing is in flight. It may block, use the client, or throw.
    using Hold = std::function<void(const Step&)>;

    explicit Gate(bool readOnly) : m_readOnly(readOnly) {}

    bool isReadOnly() const { return m_readOnly; }
    /// Fails in read-only mode, naming `what`.
    void requireWritable(const QString& what) const;

    void admit(const Step& step);
    void note(const Step& step, size_t index, const Reply& reply, std::chrono::microseconds elapsed);
    /// Takes in what passed the gate of another connection.
    void adopt(const Trace& trace, const QString& place);

    void setTitle(const QString& title) { m_trace.title = title; }
    void markPartial() { m_trace.isPartial = true; }
    void addServerTime(std::chrono::microseconds time) { m_trace.serverTime += time; }
    std::chrono::microseconds serverTime() const { return m_trace.serverTime; }
    /// What has passed since the last call.
    Trace takeTrace();

    /// While the result lives, steps are bookkeeping: not held, and hidden in the trace.
    [[nodiscard]] auto bookkeeping()
    {
        return qScopeGuard([this, before = std::exchange(m_bookkeeping, true)] { m_bookkeeping = before; });
    }

    /// While the result lives, `hold` sees each step. Earlier holds see it afterwards, and also what this one sends.
    [[nodiscard]] auto holding(Hold hold)
    {
        m_holds.push_back(std::move(hold));
        return qScopeGuard([this] { m_holds.pop_back(); });
    }

    /// While the result lives, the gate is read-only, and leaves the first step that it refuses in `refused`.
    [[nodiscard]] auto rehearsing(Commands& refused)
    {
        m_refused = &refused;
        return qScopeGuard([this, before = std::exchange(m_readOnly, true)] {
            m_readOnly = before;
            m_refused = nullptr;
        });
    }

private:
    void noteWrite(const Command& command);
    bool repeatsLastWrite(const Command& command) const;

    bool m_readOnly;
    Commands* m_refused = nullptr;
    bool m_bookkeeping = false;
    std::list<Hold> m_holds;
    Trace m_trace;
    QByteArrayList m_lastWrite; ///< the name and key of the trace's last write that can touch only one key
};

/// A Hold that runs `interruption` once, just before the step that is the `number`th to write, from 1.
Gate::Hold beforeWrite(int number, std::function<void()> interruption);

} // namespace lab
