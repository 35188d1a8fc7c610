#pragma once

#include "models/actions/Action.h"
#include "models/base/Bytes.h"
#include "models/patterns/bloom/Operations.h"

namespace lab::bloom {

/// How many items one action may add.
constexpr qint64 mostItemsAtOnce = 10'000;

struct Size {
    qint64 bits = 0;
    qint64 hashes = 0;
    LAB_RESULT_FIELDS(bits, hashes)
};

struct Create {
    QByteArray name;
    qint64 items = 0;
    Score rate;

    void describe(Signature& signature)
    {
        signature.writes("bloom.create", Tr::tr("Creates a filter for so many items and this rate of false positives."))
            .required("name", name)
            .required("items", items)
            .required("rate", rate);
    }
    QString title() const { return Tr::tr("Create the filter %1").arg(toShortText(name)); }
    Size run(Context& context, const Layout& layout) const
    {
        const BloomShape shape = create(context, layout, name, items, rate.value);
        return {shape.bits, shape.hashes};
    }
};

struct Add {
    QByteArray name;
    QByteArrayList items;
    Recipe recipe = Recipe::Safe;

    void describe(Signature& signature)
    {
        signature.writes("bloom.add", Tr::tr("Sets the bits of each item, and tells how many items were new."))
            .required("name", name)
            .oneOrMore("item", items)
            .optional("recipe", recipe);
    }
    QString title() const { return Tr::tr("Add %1 to the filter").arg(toShortText(items.mid(0, 20).join(", "), 40)); }
    Count run(Context& context, const Layout& layout) const
    {
        if (items.size() > mostItemsAtOnce)
            refuse(Tr::tr("item: at most %1 can be added at once").arg(grouped(mostItemsAtOnce)));
        return {"added", add(context, openFilter(context, layout, name), items, recipe)};
    }
};

struct Fill {
    QByteArray name;
    qint64 count = 0;
    qint64 from = 1;

    void describe(Signature& signature)
    {
        signature.writes("bloom.fill", Tr::tr("Adds made-up items: item-1, item-2 and so on."))
            .required("name", name)
            .required("count", count)
            .optional("from", from);
    }
    QString title() const { return counted(count, Tr::tr("Add %1 made-up item"), Tr::tr("Add %1 made-up items")); }
    Count run(Context& context, const Layout& layout) const
    {
        constexpr qint64 atOnce = 100;
        requireWithin("count", count, 1, mostItemsAtOnce);
        const Filter filter = openFilter(context, layout, name);
        qint64 added = 0;
        for (qint64 done = 0; done < count; done += atOnce)
            added += add(context, filter, numbered("item-", from + done, std::min(atOnce, count - done)), Recipe::Safe);
        return {"added", added};
    }
};

struct Check {
    QByteArray name;
    QByteArray item;

    void describe(Signature& signature)
    {
        signature.reads("bloom.check", Tr::tr("Tells whether an item may have been added. A no is certain."))
            .required("name", name)
            .required("item", item);
    }
    Flag run(Context& context, const Layout& layout) const
    {
        return {"maybe", areAllLit(bitsOf(context, openFilter(context, layout, name), item))};
    }
};

struct ReadOffsets {
    QByteArray name;
    QByteArray item;

    void describe(Signature& signature)
    {
        signature.reads("bloom.offsets", Tr::tr("Gives the bit that each hash picks for an item."))
            .required("name", name)
            .required("item", item);
    }
    OneField<QList<qint64>> run(Context& context, const Layout& layout) const
    {
        return {"offsets", openFilter(context, layout, name).shape.offsetsOf(item)};
    }
};

struct Measure {
    QByteArray name;
    qint64 probes = 0;

    void describe(Signature& signature)
    {
        signature
            .reads("bloom.measure", Tr::tr("Checks so many items that were never added, and counts those that pass."))
            .required("name", name)
            .required("probes", probes);
    }
    Count run(Context& context, const Layout& layout) const
    {
        requireWithin("probes", probes, 1, 1'000'000);
        return {"falsePositives", measure(context, openFilter(context, layout, name), probes)};
    }
};

struct FindStranger {
    QByteArray name;

    void describe(Signature& signature)
    {
        signature.reads("bloom.stranger", Tr::tr("Looks for an item that was never added, and passes all the same."))
            .required("name", name);
    }
    QString title() const { return Tr::tr("Find a stranger who passes"); }
    OneField<std::optional<QByteArray>> run(Context& context, const Layout& layout) const
    {
        return {"item", findStranger(context, openFilter(context, layout, name))};
    }
};

struct Facts {
    qint64 bits = 0;
    qint64 hashes = 0;
    qint64 items = 0;
    double rate = 0;
    qint64 lit = 0;
    qint64 estimated = 0; ///< How many items it holds, to judge by `lit`.
    double predicted = 0; ///< The share of strangers that pass, to judge by `lit`.
    LAB_RESULT_FIELDS(bits, hashes, items, rate, lit, estimated, predicted)
};

struct ReadFacts {
    QByteArray name;

    void describe(Signature& signature)
    {
        signature.reads("bloom.info", Tr::tr("Gives a filter's size, how full it is, and the rate that this predicts."))
            .required("name", name);
    }
    Facts run(Context& context, const Layout& layout) const
    {
        const Filter filter = openFilter(context, layout, name);
        const BloomShape& shape = filter.shape;
        const qint64 lit = context.redis.call(filter.countRead()).toInteger();
        return {
            shape.bits, shape.hashes, filter.items, filter.rate, lit, shape.itemsWithLit(lit), shape.rateWithLit(lit)};
    }
};

struct SetBit {
    QByteArray name;
    qint64 offset = 0;
    bool on = true;

    void describe(Signature& signature)
    {
        signature.writes("bloom.setBit", Tr::tr("Sets or clears one bit. Clearing it denies every item that has it."))
            .required("name", name)
            .required("offset", offset)
            .optional("on", on);
    }
    QString title() const { return (on ? Tr::tr("Set bit %1") : Tr::tr("Clear bit %1")).arg(offset); }
    Flag run(Context& context, const Layout& layout) const
    {
        const Filter filter = openFilter(context, layout, name);
        requireWithin("offset", offset, 0, filter.shape.bits - 1);
        return {"changed", context.redis.call("SETBIT", filter.key, offset, on).toBool() != on};
    }
};

struct Remove {
    QByteArray name;

    void describe(Signature& signature)
    {
        signature.writes("bloom.remove", Tr::tr("Deletes a whole filter.")).required("name", name);
    }
    QString title() const { return Tr::tr("Delete %1").arg(toShortText(name)); }
    void run(Client& redis, const Layout& layout) const
    {
        redis.commit(Batch()
                         .remove({layout.shapes.key(name)}, KeyType::Hash)
                         .remove({layout.bitmaps.key(name)}, KeyType::String));
    }
};

} // namespace lab::bloom
