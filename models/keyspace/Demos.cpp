#include "models/keyspace/Demos.h"

#include "models/actions/DemoActions.h"
#include "models/patterns/Patterns.h"

namespace lab::keyspace {

void offerDemos(Server& server, QObject* receiver, const std::function<void()>& done)
{
    const Job* last = nullptr;
    for (const Pattern& pattern : patterns()) {
        if (server.sandbox() == nullptr || server.isConfined()
            || server.sandbox()->folder().demoOf(pattern.name) != SandboxFolder::Demo::NotOffered)
            continue;
        last = server.perform(lab::invoke(LoadDemo{pattern.name}), Origin::Housekeeping);
        QObject::connect(last, &Job::finished, &server, [&server, name = pattern.name](const Outcome& outcome) {
            if (!outcome.failure || !outcome.failure->lostConnection())
                server.sandbox()->folder().noteDemo(name, SandboxFolder::Demo::Offered);
        });
    }
    if (last != nullptr)
        QObject::connect(last, &Job::finished, receiver, done);
    else
        done();
}

void loadDemos(Server& server)
{
    onSuccess(server.perform(lab::invoke(LoadDemo())), &server, [&server] {
        for (const Pattern& pattern : patterns())
            server.sandbox()->folder().noteDemo(pattern.name, SandboxFolder::Demo::Offered);
    });
}

} // namespace lab::keyspace
