#include "models/server/Demos.h"

#include "models/actions/DemoActions.h"
#include "models/actions/Suggestion.h"
#include "models/patterns/Patterns.h"
#include "models/redis/Tr.h"

namespace lab {
namespace {

void performAndNote(Server& server, const Invocation& invocation, const QByteArrayList& patterns,
                    SandboxFolder::Demo demo)
{
    onSuccess(server.perform(invocation), &server, [&server, patterns, demo] {
        for (const QByteArray& pattern : patterns)
            server.sandbox()->folder().noteDemo(pattern, demo);
    });
}

} // namespace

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
    performAndNote(server, lab::invoke(LoadDemo()), namesOf(patterns()), SandboxFolder::Demo::Offered);
}

void clearPattern(Server& server, const QByteArray& pattern)
{
    performAndNote(server, lab::invoke(ClearPattern{pattern}), {pattern}, SandboxFolder::Demo::Cleared);
}

void resetDemos(Server& server)
{
    performAndNote(server, lab::invoke(ResetDemo()), namesOf(patterns()), SandboxFolder::Demo::Offered);
}

void startEmpty(Server& server)
{
    Invocation flush{.name = "FLUSHALL", .title = Tr::tr("Start empty"), .effects = {.writes = true}};
    flush.run = [](Scope& scope) {
        scope.context.redis.call("FLUSHALL", "ASYNC");
        scope.workspace.history().clear();
        return std::any();
    };
    performAndNote(server, flush, namesOf(patterns()), SandboxFolder::Demo::Cleared);
}

} // namespace lab
