#include "models/actions/Experiments.h"

#include "models/sandbox/Sandbox.h"

#include <QThread>

#include <latch>

namespace lab {
namespace {

/// Returns a Context for another connection, with the clock, cancellation and events of `model`.
Context contextLike(const Context& model, Client& client, quint64 seed)
{
    const std::array words{static_cast<quint32>(seed), static_cast<quint32>(seed >> 32)};
    client.setCancellation(model.redis.cancellation());
    return {.redis = client,
            .now = model.now,
            .random = QRandomGenerator(words.data(), words.size()),
            .sleep = model.sleep,
            .emitEvent = model.emitEvent};
}

} // namespace

void runConcurrently(Context& context, int count, const std::function<void(Context& own, int index)>& play)
{
    struct ConcurrentClient {
        std::unique_ptr<QThread> thread;
        Trace trace;
        std::optional<Failure> failure;
    };
    std::vector<ConcurrentClient> players(static_cast<size_t>(count));
    std::latch connected(count);
    const auto access = context.redis.gate().isReadOnly() ? Client::Access::ReadOnly : Client::Access::ReadWrite;
    for (int index = 0; index < count; ++index) {
        ConcurrentClient& player = players[static_cast<size_t>(index)];
        player.thread.reset(QThread::create([&, &own = player, index, seed = context.random.generate64()] {
            Client client(context.redis.endpoint(), access);
            Context itsContext = contextLike(context, client, seed);
            try {
                {
                    const auto arrive = qScopeGuard([&] { connected.arrive_and_wait(); });
                    client.greeting();
                }
                play(itsContext, index);
            } catch (const Failure& failure) {
                own.failure = failure;
            }
            own.trace = client.gate().takeTrace();
        }));
        player.thread->start();
    }
    for (size_t index = 0; index < players.size(); ++index) {
        players[index].thread->wait();
        context.redis.gate().adopt(players[index].trace, Tr::tr("client %1").arg(index + 1));
    }
    for (const ConcurrentClient& player : players) {
        if (player.failure)
            throw Failure(*player.failure);
    }
}

Invocation onScratchServer(const Invocation& invocation)
{
    Invocation elsewhere{
        .name = invocation.name, .title = invocation.title, .effects = {.bulk = true, .usesScratchServer = true}};
    elsewhere.resultToJson = invocation.resultToJson;
    elsewhere.run = [run = invocation.run](Scope& scope) {
        return outsideOpenServer([&] {
            Sandbox sandbox(SandboxFolder::throwaway());
            sandbox.startAndWait();
            Client client(sandbox.endpoint());
            Context context = contextLike(scope.context, client, scope.context.random.generate64());
            context.progress = scope.context.progress;
            const auto keepTrace = qScopeGuard([&] {
                Trace trace = client.gate().takeTrace();
                trace.writtenKeys.clear();
                trace.wroteOtherKeys = false;
                scope.context.redis.gate().adopt(trace, Tr::tr("throwaway"));
            });
            Scope own{context, scope.workspace, scope.settings};
            return run(own);
        });
    };
    return elsewhere;
}

} // namespace lab
