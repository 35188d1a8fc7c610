#pragma once

#include "models/redis/client/Trace.h"
#include "models/redis/protocol/Reply.h"

#include <QScopeGuard>

#include <functional>
#include <list>

namespace lab {

/// What is about to reach the server in one go: a command, a pipeline or a batch.
struct Step {
    const Commands& commands;
    bool atomic = false;
    const Command* firstWrite = nullptr; ///< The first command that may write, or null if the step only reads.
    QString place;                       ///< Where it goes, such as "SQLite", or empty for the current server.
    bool slotBySlot = false;             ///< Whether it is a batch that a cluster cannot run atomically.
};

/// Every Redis command and SQL statement passes here: the gate enforces read-only mode, can hold a step, and traces.
class Gate {
public:
    /// A callback that runs before each step of a recipe, while nothing is in flight. It may block, use the client, or
    /// throw.
    using Hold = std::function<void(const Step&)>;

    explicit Gate(bool readOnly) : m_readOnly(readOnly) {}

    bool isReadOnly() const { return m_readOnly; }
    /// Throws a Failure that names `what` if the gate is read-only.
    void requireWritable(const QString& what) const;

    /// Must be called before a step is sent. Refuses a write in read-only mode, and runs the holds.
    void admit(const Step& step);
    /// Adds the step's command at `index`, with its reply, to the trace.
    void note(const Step& step, size_t index, const Reply& reply, std::chrono::microseconds elapsed);
    /// Returns whether the trace has room for another command of the recipe, and will not just count it.
    bool keepsNextCommand() const { return m_trace.recipeCount < Trace::mostEntries; }
    /// Adds the trace of another connection to this one, labelled with `place`.
    void adopt(const Trace& trace, const QString& place);

    void setTitle(const QString& title) { m_trace.title = title; }
    void markPartial() { m_trace.isPartial = true; }
    void addServerTime(std::chrono::microseconds time) { m_trace.serverTime += time; }
    std::chrono::microseconds serverTime() const { return m_trace.serverTime; }
    /// Returns the trace of what has passed since the last call, and starts a new one.
    Trace takeTrace();

    /// Marks steps as bookkeeping for as long as the returned guard lives: they are not held, and the trace hides them.
    [[nodiscard]] auto bookkeeping()
    {
        return qScopeGuard([this, before = std::exchange(m_bookkeeping, true)] { m_bookkeeping = before; });
    }

    /// Lets `hold` see each step for as long as the returned guard lives. Earlier holds see the step afterwards, and
    /// also see what this one sends.
    [[nodiscard]] auto holding(Hold hold)
    {
        m_holds.push_back(std::move(hold));
        return qScopeGuard([this] { m_holds.pop_back(); });
    }

    /// Makes the gate read-only for as long as the returned guard lives, and stores the first refused step in
    /// `refused`.
    [[nodiscard]] auto dryRun(Commands& refused)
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
    QByteArrayList m_lastWrite; ///< The name and key of the trace's last write that can touch only one key.
};

/// Returns a Hold that runs `interruption` once, just before the `number`th step that writes, counting from 1.
Gate::Hold beforeWrite(int number, std::function<void()> interruption);

} // namespace lab
