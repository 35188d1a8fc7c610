#pragma once

#include "models/base/Bytes.h"
#include "models/patterns/locks/Trials.h"
#include "models/sandbox/LockServers.h"

namespace lab {

template <>
struct ValueSyntax<LockServers::State> : ChoiceSyntax<LockServers::State> {
    static constexpr const char* hint = "up|down|paused";
};

template <>
struct ValueSyntax<locks::Trial> : ChoiceSyntax<locks::Trial> {
    static constexpr const char* hint = "oneHolder|crash|minority|onlyOwner|frozenHolder|emptyRestart";
};

} // namespace lab

namespace lab::locks {

struct Extended {
    Round round;
};

struct NodeList {
    std::vector<LockServers::Node> nodes;
};

QJsonValue toJson(const Round& round);
QJsonValue toJson(const Extended& extended);
QJsonValue toJson(const NodeList& list);
QJsonValue toJson(const TrialResult& verdict);

struct Acquire {
    LockRequest request;
    qint64 ttl = 10'000;
    std::optional<qint64> tries; ///< The default is the setting locks.tries.

    void describe(Signature& signature)
    {
        signature
            .declare("locks.acquire",
                     Tr::tr("Asks every node for a lock of ttl milliseconds, and has it if most agree."),
                     {.writes = true, .bulk = true})
            .required("resource", request.resource)
            .optional("ttl", ttl)
            .optional("tries", tries)
            .optional("client", request.client)
            .optional("recipe", request.recipe);
    }
    QString title() const { return Tr::tr("Acquire %1").arg(toShortText(request.resource)); }
    Round run(Scope& scope) const;
};

struct Release {
    LockRequest request;
    QByteArray token;

    void describe(Signature& signature)
    {
        signature
            .declare("locks.release", Tr::tr("Deletes a lock on each node where it has this token."), {.writes = true})
            .required("resource", request.resource)
            .required("token", token)
            .optional("recipe", request.recipe);
    }
    QString title() const { return Tr::tr("Release %1").arg(toShortText(request.resource)); }
    Count run(Scope& scope) const;
};

struct Extend {
    LockRequest request;
    QByteArray token;
    qint64 ttl = 0;

    void describe(Signature& signature)
    {
        signature
            .declare("locks.extend", Tr::tr("Gives a lock ttl milliseconds from now, where it has this token."),
                     {.writes = true})
            .required("resource", request.resource)
            .required("token", token)
            .required("ttl", ttl)
            .optional("recipe", request.recipe);
    }
    QString title() const { return Tr::tr("Extend %1").arg(toShortText(request.resource)); }
    Extended run(Scope& scope) const;
};

struct Clear {
    QByteArray resource;

    void describe(Signature& signature)
    {
        signature.declare("locks.clear", Tr::tr("Deletes a lock on every node, whoever holds it."), {.writes = true})
            .required("resource", resource);
    }
    QString title() const { return Tr::tr("Clear %1").arg(toShortText(resource)); }
    void run(Scope& scope) const;
};

struct SetNode {
    qint64 index = 1;
    LockServers::State state{LockServers::State::Up};

    void describe(Signature& signature)
    {
        signature
            .declare("locks.node",
                     Tr::tr("Starts, stops or pauses one of the sandbox's nodes. The first call starts them all."),
                     {.writes = true})
            .required("index", index)
            .required("state", state);
    }
    QString title() const
    {
        return Tr::tr("Node %1 %2").arg(index).arg(toText(ValueSyntax<LockServers::State>::format(state)));
    }
    NodeList run(Scope& scope) const;
};

struct Try {
    Trial trial = Trial::OneHolder;
    QByteArray resource;
    Recipe recipe = Recipe::Safe;

    void describe(Signature& signature)
    {
        signature
            .declare("locks.try", Tr::tr("Tries one of Redlock's promises or limits on the sandbox's nodes."),
                     {.writes = true, .bulk = true})
            .demonstrates()
            .required("trial", trial)
            .required("resource", resource)
            .optional("recipe", recipe);
    }
    QString title() const { return Tr::tr("Try the lock"); }
    TrialResult run(Scope& scope) const { return runTrial(scope, trial, resource, recipe); }
};

} // namespace lab::locks
