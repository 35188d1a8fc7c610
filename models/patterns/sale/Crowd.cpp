#include "models/patterns/sale/Crowd.h"

#include "models/actions/Experiments.h"

#include <QSemaphore>

#include <atomic>

namespace lab::sale {
namespace {

/// Holds clients until all have arrived. Unlike a latch, it gives up on one that could not even connect.
class StartingLine {
public:
    explicit StartingLine(int clients) : m_clients(clients) {}

    void arriveAndWait()
    {
        constexpr int longestWaitMs = 5000;
        if (++m_arrived == m_clients)
            m_start.release(m_clients);
        m_start.tryAcquire(1, longestWaitMs);
    }

private:
    int m_clients;
    std::atomic_int m_arrived = 0;
    QSemaphore m_start;
};

} // namespace

RushTally rush(Context& context, const Layout& layout, const QByteArray& item, int clients, Method method)
{
    const qint64 available = std::max<qint64>(0, readStock(context.redis, layout, item));
    std::vector<Purchase> purchases(static_cast<size_t>(clients));
    StartingLine line(clients);
    runConcurrently(context, clients, [&](Context& own, int index) {
        bool hasArrived = false;
        const auto arrive = [&] {
            if (!std::exchange(hasArrived, true))
                line.arriveAndWait();
        };
        const auto arriveAtTheLatest = qScopeGuard(arrive); // A client that is turned away never writes.
        const auto holding = own.redis.gate().holding([&](const Step& step) {
            if (step.firstWrite != nullptr && step.firstWrite->name() != "WATCH")
                arrive();
        });
        purchases[static_cast<size_t>(index)] = buy(own, layout, item, shopperName(index), method);
    });

    RushTally tally;
    for (const Purchase& purchase : purchases) {
        tally.sold += purchase.status == Status::Ok ? 1 : 0;
        tally.retries += purchase.retries;
    }
    tally.oversold = std::max<qint64>(0, tally.sold - available);
    return tally;
}

} // namespace lab::sale
