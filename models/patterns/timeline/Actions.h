#pragma once

#include "models/actions/Action.h"
#include "models/base/Bytes.h"
#include "models/patterns/timeline/Reading.h"

namespace lab {

template <>
struct ValueSyntax<timeline::TimelineKind> : ChoiceSyntax<timeline::TimelineKind> {
    static constexpr const char* hint = "home|own";
};

} // namespace lab

namespace lab::timeline {

QJsonValue toJson(const TimelineEntry& entry);
QJsonValue toJson(const Posted& posted);

struct Follow {
    QByteArray user;
    QByteArray target;

    void describe(Signature& signature)
    {
        signature.writes("timeline.follow", Tr::tr("Has a user follow another."))
            .required("user", user)
            .required("target", target);
    }
    QString title() const { return Tr::tr("%1 follows %2").arg(toShortText(user), toShortText(target)); }
    void run(Context& context, const Layout& layout) const { follow(context, layout, user, target); }
};

struct Unfollow {
    QByteArray user;
    QByteArray target;

    void describe(Signature& signature)
    {
        signature
            .writes("timeline.unfollow", Tr::tr("Has a user stop following another. Posts that were delivered stay."))
            .required("user", user)
            .required("target", target);
    }
    QString title() const { return Tr::tr("%1 unfollows %2").arg(toShortText(user), toShortText(target)); }
    void run(Context& context, const Layout& layout) const { unfollow(context, layout, user, target); }
};

struct Post {
    QByteArray user;
    QByteArray text;

    void describe(Signature& signature)
    {
        signature
            .declare("timeline.post", Tr::tr("Pushes a post to its author's list and to each follower's home."),
                     {.writes = true, .recorded = true, .bulk = true})
            .required("user", user)
            .required("text", text);
    }
    QString title() const { return Tr::tr("Post by %1").arg(toShortText(user)); }
    qint64 undoBytes(Client& client, const Layout& layout) const
    {
        constexpr qint64 bytesBesideTheText = 280;
        if (!layout.whyNoPosting().isEmpty())
            return 0;
        return client.call("SCARD", layout.followers.key(user)).toInteger() * (bytesBesideTheText + text.size());
    }
    Posted run(Context& context, const Layout& layout) const { return post(context, layout, user, text); }
};

template <TimelineKind kind>
struct ReadPage {
    QByteArray user;
    qint64 page = 1;

    void describe(Signature& signature)
    {
        if (kind == TimelineKind::Home)
            signature.reads("timeline.home",
                            Tr::tr("Gives ten of the posts that were delivered to a user, newest first."));
        else
            signature.reads("timeline.own", Tr::tr("Gives ten of a user's own posts, newest first."));
        signature.required("user", user).optional("page", page);
    }
    OneField<std::vector<TimelineEntry>> run(Client& client, const Layout& layout) const
    {
        return {"entries", readPage(client, layout, kind, user, page)};
    }
};

struct Discard {
    QByteArray user;
    QByteArray entry;
    TimelineKind list = TimelineKind::Home;

    void describe(Signature& signature)
    {
        signature.writes("timeline.discard", Tr::tr("Removes one entry, given as it is stored, from one list."))
            .required("user", user)
            .required("entry", entry)
            .optional("list", list);
    }
    QString title() const { return Tr::tr("Discard an entry of %1").arg(toShortText(user)); }
    Count run(Context& context, const Layout& layout) const
    {
        const QByteArray key = layout.listKey(list, user);
        const Command drop =
            layout.type == KeyType::List ? Command("LREM", key, 1, entry) : Command("ZREM", key, entry);
        return {"removed", context.redis.call(drop).toInteger()};
    }
};

/// Posts to ever more followers, up to `followers`. It is meant for a scratch server, and scripts cannot call it.
struct FanOut {
    qint64 followers = 0;

    void describe(Signature& signature) { signature.declare("timeline.fanOut", {}, {.writes = true}).demonstrates(); }
    QString title() const { return Tr::tr("Post to %1 followers").arg(grouped(followers)); }
    Posted run(Context& context, const Layout& layout) const;
};

} // namespace lab::timeline
