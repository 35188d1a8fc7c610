#pragma once

#include "models/actions/Action.h"
#include "models/base/Bytes.h"
#include "models/patterns/strings/Operations.h"

namespace lab {

template <>
struct ValueSyntax<strings::Only> : ChoiceSyntax<strings::Only> {
    static constexpr const char* hint = "new|existing";
};

} // namespace lab

namespace lab::strings {

using Values = OneField<std::vector<std::optional<QByteArray>>>;
using Growth = OneField<std::vector<GrowthStep>>;

struct Set {
    QByteArray name;
    QByteArray value;
    SetOptions options;

    void describe(Signature& signature)
    {
        signature
            .writes("strings.set",
                    Tr::tr("Stores a value, perhaps with an expiry, or only if the key is new or is there."))
            .required("name", name)
            .required("value", value)
            .optional("ttl", options.ttl)
            .optional("only", options.only)
            .optional("keepTtl", options.keepTtl)
            .optional("classic", options.classic);
    }
    QString title() const { return Tr::tr("Set %1").arg(toShortText(name)); }
    Flag run(Context& context, const Layout& layout) const
    {
        return {"stored", set(context, layout, name, value, options)};
    }
};

struct SetMany {
    QByteArrayList names;
    QByteArrayList values;

    void describe(Signature& signature)
    {
        signature.writes("strings.setMany", Tr::tr("Stores several values at once, the first under the first name."))
            .oneOrMore("name", names)
            .oneOrMore("value", values);
    }
    QString title() const { return counted(names.size(), Tr::tr("Set %1 string"), Tr::tr("Set %1 strings")); }
    void run(Context& context, const Layout& layout) const { setMany(context, layout, names, values); }
};

struct Get {
    QByteArrayList names;

    void describe(Signature& signature)
    {
        signature.reads("strings.get", Tr::tr("Gives one value or several, in one command.")).oneOrMore("name", names);
    }
    QString title() const { return counted(names.size(), Tr::tr("Get %1 string"), Tr::tr("Get %1 strings")); }
    Values run(Context& context, const Layout& layout) const { return {"values", get(context, layout, names)}; }
};

struct Append {
    QByteArray name;
    QByteArray value;

    void describe(Signature& signature)
    {
        signature.writes("strings.append", Tr::tr("Adds to the end of a value."))
            .required("name", name)
            .required("value", value);
    }
    QString title() const { return Tr::tr("Append to %1").arg(toShortText(name)); }
    Count run(Client& redis, const Layout& layout) const
    {
        return {"length", redis.call("APPEND", layout.keys.key(name), value).toInteger()};
    }
};

struct Expire {
    QByteArray name;
    std::optional<qint64> ttl;

    void describe(Signature& signature)
    {
        signature
            .declare("strings.expire", Tr::tr("Gives a key so many seconds to live; with no ttl, it lasts for ever."),
                     {.writes = true, .recorded = true, .asksFirst = ttl.has_value()})
            .required("name", name)
            .optional("ttl", ttl);
    }
    QString title() const { return (ttl ? Tr::tr("Let %1 expire") : Tr::tr("Keep %1")).arg(toShortText(name)); }
    void run(Context& context, const Layout& layout) const { expire(context, layout, name, ttl); }
};

struct Remove {
    QByteArray name;

    void describe(Signature& signature)
    {
        signature.writes("strings.remove", Tr::tr("Deletes a string.")).required("name", name);
    }
    QString title() const { return Tr::tr("Delete %1").arg(toShortText(name)); }
    void run(Client& redis, const Layout& layout) const
    {
        redis.commit(Batch().remove({layout.keys.key(name)}, KeyType::String));
    }
};

struct Grow {
    qint64 bytes = 6 * mebibyte;
    std::optional<qint64> step;

    void describe(Signature& signature)
    {
        signature
            .declare("strings.grow", Tr::tr("Appends to a scratch key, and measures its memory after each step."),
                     {.writes = true, .bulk = true})
            .demonstrates()
            .optional("bytes", bytes)
            .optional("step", step);
    }
    QString title() const { return Tr::tr("Grow a string"); }
    Growth run(Context& context) const
    {
        constexpr qint64 usualSteps = 96;
        return {"steps", grow(context, bytes, step.value_or((bytes + usualSteps - 1) / usualSteps))};
    }
};

} // namespace lab::strings
