#include "models/patterns/bloom/Pattern.h"

#include "models/patternkit/data/Bitmap.h"
#include "models/patternkit/data/DemoNames.h"
#include "models/patterns/bloom/Actions.h"

namespace lab::bloom {
namespace {

Create smallFilter(const QByteArray& name)
{
    return {name, 30, {0.05}};
}

/// Returns the writes for a filter whose bits can be told apart, and for one of a more usual size.
Batch demo(Scope& scope)
{
    const Layout layout(scope.settings);
    Batch batch;
    const auto store = [&](const Create& plan, const QByteArrayList& items) {
        const Filter filter{layout.bitmaps.key(plan.name), BloomShape::sizedFor(plan.items, plan.rate.value),
                            plan.items, plan.rate.value};
        QByteArray bytes((filter.shape.bits + 7) / 8, '\0');
        for (const QByteArray& item : items) {
            for (const qint64 offset : filter.shape.offsetsOf(item))
                setBit(bytes, offset);
        }
        batch.add(shapeWrite(layout, plan.name, filter)).add("SET", filter.key, bytes);
    };
    store(smallFilter("accounts"), demoNames::people().mid(0, 24));
    store({"products", 1000, {0.01}}, numbered("item-", 1, 800));
    return batch;
}

/// Adds one of a limited number of items, so that the filter outgrows its plan without ever filling up.
Invocation traffic(Scope& scope, const Focus& focus)
{
    const Layout layout(scope.settings);
    const QByteArray name = focus.subject.isEmpty() ? QByteArray("accounts") : focus.subject;
    const std::optional<Filter> filter = filterIn(scope.context.redis.call(shapeRead(layout, name)), layout, name);
    if (!filter)
        return lab::invoke(smallFilter(name));
    return lab::invoke(Add{name, numbered("guest-", 1 + scope.context.random.bounded(filter->items), 1), focus.recipe});
}

} // namespace

Pattern pattern()
{
    return {
        .name = "bloom",
        .title = Tr::tr("Bloom filter"),
        .purpose = Tr::tr("Each item lights a few bits. One dark bit means no; all lit means only maybe."),
        .family = Tr::tr("Bitmaps"),
        .type = KeyType::String,
        .bitmaps = true,
        .settings = {{"bloom.bits", "bloom:bits:<name>", Setting::Key{.placeholder = "name", .type = KeyType::String},
                      Tr::tr("The bitmap of each filter.")},
                     {"bloom.shape", "bloom:shape:<name>", Setting::Key{.placeholder = "name", .type = KeyType::Hash},
                      Tr::tr("A hash with its numbers of bits and hashes, and the items and rate that it is for.")}},
        .actions = actionsOf<Create, Add, Fill, Check, ReadOffsets, Measure, FindStranger, ReadFacts, SetBit, Remove>(),
        .demo = demo,
        .traffic = traffic,
        .races = races(),
        .words = {.names = ownWords},
        .recognise = recognise,
        .checks = checks()};
}

} // namespace lab::bloom
