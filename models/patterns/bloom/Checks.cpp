#include "models/base/Bytes.h"
#include "models/base/Tr.h"
#include "models/patternkit/checks/CheckContext.h"
#include "models/patterns/bloom/Operations.h"
#include "models/patterns/bloom/Pattern.h"

namespace lab::bloom {

using namespace doctor;

namespace {

void reportLostBits(CheckContext& check, const QByteArray& shapeKey, const Filter& filter)
{
    Problem problem{"lost-bits", shapeKey};
    problem.message =
        Tr::tr("%1 describes a filter, but its bitmap %2 is gone.").arg(toShortText(shapeKey), toShortText(filter.key));
    problem.symptoms.expectAbsent(filter.key).expect(Command("EXISTS", shapeKey), Reply::integer(1));
    problem.repairs = {
        {Tr::tr("Delete the shape, so that the filter is built again"), Batch().remove({shapeKey}, KeyType::Hash)}};
    check.report(std::move(problem));
}

void reportOverfull(CheckContext& check, const QByteArray& shapeKey, const Filter& filter, qint64 lit)
{
    Problem problem{"overfull", filter.key};
    problem.message = Tr::tr("%1 was made for %2 items, and holds more than twice as many.")
                          .arg(toShortText(filter.key), grouped(filter.items));
    problem.symptoms.expectAtLeast(filter.countRead(), lit);
    problem.repairs = {{Tr::tr("Delete the filter, to build a larger one from your records"),
                        Batch().remove({shapeKey}, KeyType::Hash).remove({filter.key}, KeyType::String)}};
    problem.needsChoice = true;
    check.report(std::move(problem));
}

void checkFilters(CheckContext& check, const CheckedKeys& checkedKeys)
{
    const Layout layout(check.settings());
    Commands reads;
    for (const CheckedKey& checkedKey : checkedKeys) {
        const QByteArray bitmap = layout.bitmaps.key(checkedKey.parts.name);
        reads.insert(reads.end(), {shapeRead(layout, checkedKey.parts.name), Command("EXISTS", bitmap),
                                   Command("BITCOUNT", bitmap)});
    }
    const Replies replies = check.ask(reads);
    for (size_t index = 0; index < checkedKeys.size(); ++index) {
        const CheckedKey& checkedKey = checkedKeys[index];
        const std::optional<Filter> filter = filterIn(replies[3 * index], layout, checkedKey.parts.name);
        if (!filter)
            continue;
        const qint64 lit = replies[3 * index + 2].toInteger();
        if (!replies[3 * index + 1].toBool())
            reportLostBits(check, checkedKey.key, *filter);
        else if (filter->shape.itemsWithLit(lit) > 2 * filter->items)
            reportOverfull(check, checkedKey.key, *filter, lit);
    }
}

Batch plantLostBits(Scope& scope)
{
    return Batch().add(shapeWrite(Layout(scope.settings), "evicted", {{}, BloomShape::sizedFor(100, 0.01), 100, 0.01}));
}

} // namespace

Checks checks()
{
    return {.checks = {{"bloom.shape", checkFilters}},
            .problemKinds = {
                {.kind = "lost-bits",
                 .title = Tr::tr("Filter without its bits"),
                 .harm = Tr::tr("A missing bitmap reads as zeros, so the filter denies every item that was added."),
                 .cause = Tr::tr("The bitmap expired, was evicted for lack of memory, or was deleted by itself."),
                 .plant = plantLostBits},
                {.kind = "overfull",
                 .title = Tr::tr("Overfull filter"),
                 .harm = Tr::tr("Far more strangers pass than was planned, so the filter saves little work."),
                 .cause = Tr::tr("A filter cannot grow or forget, and nothing rebuilds this one.")}}};
}

} // namespace lab::bloom
