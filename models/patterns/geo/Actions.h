#pragma once

#include "models/actions/Action.h"
#include "models/base/Bytes.h"
#include "models/patterns/geo/Operations.h"

namespace lab {
namespace geo {

/// An argument in degrees or metres.
struct Measure {
    double value = 0;
};

} // namespace geo

template <>
struct ValueSyntax<geo::Measure> {
    static constexpr const char* hint = "DECIMAL";
    static geo::Measure parse(const QByteArray& text) { return {Score::parse(text).value}; }
    static QByteArray format(geo::Measure measure) { return Score{measure.value}.toBytes(); }
};

} // namespace lab

namespace lab::geo {

struct AddPlace {
    QByteArray name;
    QByteArray member;
    Measure lon;
    Measure lat;

    void describe(Signature& signature)
    {
        signature.writes("geo.add", Tr::tr("Puts a member at a position, or moves it there."))
            .required("name", name)
            .required("member", member)
            .required("lon", lon)
            .required("lat", lat);
    }
    QString title() const { return Tr::tr("Place %1").arg(toShortText(member)); }
    Flag run(Context& context, const Layout& layout) const
    {
        return {"added", add(context, layout.keys.key(name), member, {lon.value, lat.value})};
    }
};

struct RemovePlace {
    QByteArray name;
    QByteArray member;

    void describe(Signature& signature)
    {
        signature.writes("geo.remove", Tr::tr("Takes a member off a map."))
            .required("name", name)
            .required("member", member);
    }
    QString title() const { return Tr::tr("Remove %1").arg(toShortText(member)); }
    Flag run(Context& context, const Layout& layout) const
    {
        return {"removed", context.redis.call("ZREM", layout.keys.key(name), member).toBool()};
    }
};

struct FindNear {
    QByteArray name;
    Measure lon;
    Measure lat;
    Measure radius;
    std::optional<qint64> count;

    void describe(Signature& signature)
    {
        signature.reads("geo.near", Tr::tr("Lists the members within so many metres, nearest first."))
            .required("name", name)
            .required("lon", lon)
            .required("lat", lat)
            .required("radius", radius)
            .optional("count", count);
    }
    QString title() const { return Tr::tr("Search the circle"); }
    OneField<std::vector<Neighbour>> run(Context& context, const Layout& layout) const
    {
        if (count)
            requireWithin("count", *count, 1, 1'000'000'000);
        return {"members", search(context, layout.keys.key(name), {{lon.value, lat.value}, radius.value}, count)};
    }
};

struct Taken {
    std::optional<QByteArray> member;

    LAB_RESULT_FIELDS(member)
};

struct TakeNearest {
    QByteArray name;
    Measure lon;
    Measure lat;
    Measure radius;
    Recipe recipe = Recipe::Safe;

    void describe(Signature& signature)
    {
        signature.writes("geo.take", Tr::tr("Removes the nearest member within so many metres, and names it."))
            .required("name", name)
            .required("lon", lon)
            .required("lat", lat)
            .required("radius", radius)
            .optional("recipe", recipe);
    }
    QString title() const { return Tr::tr("Take the nearest"); }
    Taken run(Context& context, const Layout& layout) const
    {
        const auto take = recipe == Recipe::Safe ? takeSafely : takeNaively;
        return {take(context, layout.keys.key(name), {{lon.value, lat.value}, radius.value})};
    }
};

} // namespace lab::geo
