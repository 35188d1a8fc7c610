#pragma once

#include "models/server/Server.h"

namespace lab::files {

/// Performs a bulk action, and remarks on its result in the words of `tell`. One that is too large to undo runs as
/// another Job, after the user's consent, which is why this listens for it by its title.
template <class A, class Tell>
Job* performAndTell(Server& server, const A& action, Tell tell)
{
    auto* listener = new QObject(&server);
    const auto finished = [&server, listener, tell](const Outcome& outcome) {
        if (outcome.failure && outcome.failure->kind() == Failure::Kind::TooLargeToUndo)
            return;
        listener->deleteLater();
        const auto* performed = std::any_cast<Performed>(&outcome.value);
        if (const auto* result = performed != nullptr ? std::any_cast<ResultOf<A>>(&performed->result) : nullptr)
            server.remark(tell(*result));
    };
    QObject::connect(&server, &Server::bulkStarted, listener,
                     [listener, finished, wanted = action.title()](const Job* job, const QString& title) {
                         if (title == wanted)
                             QObject::connect(job, &Job::finished, listener, finished);
                     });
    return server.perform(lab::invoke(action));
}

} // namespace lab::files
