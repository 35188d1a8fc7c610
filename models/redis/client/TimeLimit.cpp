#include "models/redis/client/TimeLimit.h"

namespace lab {

void withinLimit(Client& client, std::chrono::seconds limit, const std::function<void()>& work)
{
    const Cancellation outer = client.cancellation();
    client.setCancellation(outer.within(limit));
    const auto lift = qScopeGuard([&] { client.setCancellation(outer); });
    try {
        work();
    } catch (const Failure& failure) {
        if (failure.kind() == Failure::Kind::Overdue || outer.isRequested() || !client.cancellation().isRequested())
            throw;
        throw Failure(Failure::Kind::Overdue,
                      Tr::tr("it was stopped, as it ran for more than %1 seconds").arg(limit.count()));
    }
}

} // namespace lab
