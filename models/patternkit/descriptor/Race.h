#pragma once

#include "models/actions/Action.h"

namespace lab::racing {

/// What happens next in a race.
struct Turn {
    enum class Kind {
        Step,   ///< A client's command, pipeline or batch reaches the server.
        Crash,  ///< A client dies in place of its next step.
        Expiry, ///< Every key that has an expiry expires.
    };

    Kind kind = Kind::Step;
    int client = 0; ///< The client's index, from 0. It is 0 for an Expiry.

    bool operator==(const Turn&) const = default;
};

/// One interleaving of the clients' steps.
using Order = std::vector<Turn>;

/// An order that has been played to its end, with what each client returned.
struct FinishedOrder {
    Order order;
    std::vector<std::any> results; ///< The result of each client. It is empty for one that crashed or failed.

    qint64 count(Turn::Kind kind) const
    {
        return std::count_if(order.begin(), order.end(), [kind](const Turn& turn) { return turn.kind == kind; });
    }

    /// Returns how many clients finished with a result that `test` accepts.
    template <class Result, class Test>
    qint64 count(Test test) const
    {
        return std::count_if(results.begin(), results.end(), [&](const std::any& result) {
            return result.has_value() && test(std::any_cast<const Result&>(result));
        });
    }
};

/// The judgement of one played order.
struct RaceResult {
    bool kept = true; ///< Whether the recipe kept its promise.
    QString text;
};

/// A race for one recipe and number of clients, on the default layout.
struct RaceSetup {
    struct Participant {
        QString role; ///< A word such as "cleaner". It is empty if all clients do the same.
        std::function<std::any(Scope&)> run;
    };

    std::function<void(Scope&)> prepare;
    std::vector<Participant> participants;
    /// The failure that exploring injects at every point of an order: at most one Crash, or exactly one Expiry.
    std::optional<Turn::Kind> hazard;
    /// The keys that are shown after each turn. If it is empty, all keys are shown.
    QByteArrayList keys;
    /// Returns a text to show in place of the keys' values, where those would not explain the state. It may be null.
    std::function<QString(Scope&)> describeState;
    std::function<RaceResult(Scope&, const FinishedOrder&)> judge;
};

/// A race between clients that a pattern offers to the race lab.
struct Race {
    QByteArray name;
    QString title;
    QString story; ///< A description of the set-up and of the promise to be kept.
    RaceSetup (*raceSetup)(Recipe recipe, int clients);
    int mostClients = 2;
};

/// The Race::mostClients of a race in which all clients do the same.
constexpr int mostIdenticalClients = 6;

/// Returns a participant that performs one action.
template <class A>
RaceSetup::Participant participant(const A& action, const QString& role = {})
{
    return {role, lab::invoke(action).run};
}

} // namespace lab::racing
