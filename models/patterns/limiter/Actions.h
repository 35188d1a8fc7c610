#pragma once

#include "models/actions/Action.h"
#include "models/base/Bytes.h"
#include "models/patterns/limiter/Experiments.h"

namespace lab {

template <>
struct ValueSyntax<limiter::Algorithm> : ChoiceSyntax<limiter::Algorithm> {
    static constexpr const char* hint = "fixed|sliding|bucket";
};

} // namespace lab

namespace lab::limiter {

inline QJsonValue toJson(const Decision& decision)
{
    return QJsonObject{{"allowed", decision.allowed},
                       {"remaining", decision.remaining},
                       {"retryAfter", std::chrono::duration<double>(decision.retryAfter).count()}};
}

inline QJsonValue toJson(const AllowedCounts& allowed)
{
    return QJsonObject{{"fixed", allowed.counts[0]}, {"sliding", allowed.counts[1]}, {"bucket", allowed.counts[2]}};
}

struct Hit {
    ClientRequest request;

    void describe(Signature& signature)
    {
        signature.declare("limiter.hit", Tr::tr("Asks whether a client may make one more request."), {.writes = true})
            .required("client", request.client)
            .optional("algorithm", request.algorithm)
            .optional("recipe", request.recipe)
            .optional("at", request.at);
    }
    QString title() const { return Tr::tr("Request by %1").arg(toShortText(request.client)); }
    Decision run(Context& context, const Layout& layout) const
    {
        // In a layout with a single limiter, the default stands for that one.
        ClientRequest meant = request;
        if (request.algorithm == Algorithm::Fixed && layout.used().size() == 1)
            meant.algorithm = layout.used().front();
        return hit(context, layout, meant);
    }
};

/// The arguments that every action but Hit has.
struct ForClient {
    QByteArray client;
    Recipe recipe = Recipe::Safe;

    Signature& declare(Signature& signature, const char* name, const QString& help, bool bulk = false)
    {
        return signature.declare(name, help, {.writes = true, .bulk = bulk})
            .required("client", client)
            .optional("recipe", recipe);
    }
};

struct Reset : ForClient {
    void describe(Signature& signature)
    {
        declare(signature, "limiter.reset", Tr::tr("Deletes a client's three keys."));
    }
    QString title() const { return Tr::tr("Reset %1").arg(toShortText(client)); }
    void run(Context& context, const Layout& layout) const { reset(context, layout, client); }
};

struct Compare : ForClient {
    qint64 count = 1;

    void describe(Signature& signature)
    {
        declare(signature, "limiter.compare", Tr::tr("Sends the same requests through all three algorithms."))
            .demonstrates(count > 1)
            .optional("count", count);
    }
    QString title() const
    {
        return counted(count, Tr::tr("Request by %2"), Tr::tr("%1 requests by %2")).replace("%2", toShortText(client));
    }
    AllowedCounts run(Context& context, const Layout& layout) const
    {
        requireWithin("count", count, 1, 1000);
        return compare(context, layout, client, count, std::chrono::microseconds(300'000) / std::max<qint64>(20, count),
                       recipe);
    }
};

struct Edge : ForClient {
    void describe(Signature& signature)
    {
        declare(signature, "limiter.edge",
                Tr::tr("Resets a client, and sends one burst on each side of the fixed window's end."), true)
            .demonstrates();
    }
    QString title() const { return Tr::tr("Burst across the edge"); }
    AllowedCounts run(Context& context, const Layout& layout) const
    {
        return burstAcrossTheEdge(context, layout, client, recipe);
    }
};

struct FightForTheLast : ForClient {
    void describe(Signature& signature)
    {
        declare(signature, "limiter.fightForTheLast",
                Tr::tr("Resets a client to one request, which two then ask for at once."))
            .demonstrates();
    }
    QString title() const { return Tr::tr("Two want the last request"); }
    Count run(Context& context, const Layout& layout) const
    {
        return {"allowed", fightForTheLast(context, layout, client, recipe)};
    }
};

struct ExpireMidway : ForClient {
    void describe(Signature& signature)
    {
        declare(signature, "limiter.expireMidway",
                Tr::tr("Resets a client, and ends its fixed window in the middle of a request."))
            .demonstrates();
    }
    QString title() const { return Tr::tr("The window ends in mid-request"); }
    Flag run(Context& context, const Layout& layout) const
    {
        return {"immortal", expireMidway(context, layout, client, recipe)};
    }
};

} // namespace lab::limiter
