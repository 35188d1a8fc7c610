#pragma once

#include "models/actions/Action.h"

namespace lab::racing {

/// What happens next in a race.
struct Turn {
    enum class Kind {
        Step,   ///< a client's command, pipeline or batch reaches the server
        Crash,  ///< a client dies in place of its next step
        Expiry, ///< every key that has an expiry reaches it
    };

    Kind kind = Kind::Step;
    int client = 0; ///< from 0; 0 for an Expiry

    bool operator==(const Turn&) const = default;
};

using Order = std::vector<Turn>;

/// How the clients of one order came out.
struct Finish {
    Order order;
    std::vector<std::any> results; ///< by client; empty for one that crashed or failed

    qint64 count(Turn::Kind kind) const
    {
        return std::count_if(order.begin(), order.end(), [kind](const Turn& turn) { return turn.kind == kind; });
    }

    /// How many clients came to their end with a result that `test` accepts.
    template <class Result, class Test>
    qint64 count(Test test) const
    {
        return std::count_if(results.begin(), results.end(), [&](const std::any& result) {
            return result.has_value() && test(std::any_cast<const Result&>(result));
        });
    }
};

struct RaceResult {
    bool kept = true; ///< the promise
    QString text;
};

/// A race for one recipe and number of clients, on the default layout.
struct RaceSetup {
    struct Participant {
        QString role; ///< "cleaner"; empty where all do the same
        std::function<std::any(Scope&)> run;
    };

    std::function<void(Scope&)> prepare;
    std::vector<Participant> participants;
    /// What exploring puts in at every point: at most one Crash, or exactly one Expiry.
    std::optional<Turn::Kind> hazard;
    /// The keys that are shown after each turn; none for all that there are.
    QByteArrayList keys;
    /// In place of their values, where those would not tell the story.
    std::function<QString(Scope&)> glance;
    std::function<RaceResult(Scope&, const Finish&)> judge;
};

struct Race {
    QByteArray name;
    QString title;
    QString story; ///< the set-up and the promise
    RaceSetup (*raceSetup)(Recipe recipe, int clients);
    int mostClients = 2;
};

/// For a race in which all clients do the same.
constexpr int crowd = 6;

/// A client that performs one action.
template <class A>
RaceSetup::Participant participant(const A& action, const QString& role = {})
{
    return {role, lab::invoke(action).run};
}

} // namespace lab::racing
