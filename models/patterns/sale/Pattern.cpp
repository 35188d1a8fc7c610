#include "models/patterns/sale/Pattern.h"

#include "models/patternkit/data/DemoNames.h"
#include "models/patterns/sale/Actions.h"

namespace lab::sale {
namespace {

Batch demo(Scope& scope)
{
    const Layout layout(scope.settings);
    return Batch()
        .add("SET", layout.stock.key("camera"), 7)
        .add("SADD", layout.buyers.key("camera"), QByteArrayList{"u4", "u17", "u32"})
        .add("SET", layout.stock.key("guitar"), 0)
        .add("SADD", layout.buyers.key("guitar"), QByteArrayList{"u2", "u9", "u23", "u38", "u41"})
        .add("SET", layout.stock.key("tent"), 36)
        .add("SADD", layout.buyers.key("tent"), QByteArrayList{"u6", "u11", "u28", "u45"});
}

/// Shoppers come one by one, and a while after the last item has gone the sale starts again.
Invocation traffic(Scope& scope, const Focus& focus)
{
    QRandomGenerator& random = scope.context.random;
    const QByteArray item = focus.subject.isEmpty() ? "camera" : focus.subject;
    const Reply stock = scope.context.redis.call("GET", Layout(scope.settings).stock.key(item));
    if (stock.isNil() || (stockFrom(stock.toBytes()).value_or(1) <= 0 && demoNames::chance(0.08, random)))
        return lab::invoke(Open{item, 20});
    return lab::invoke(Buy{item, shopperName(random.bounded(usualCrowd)), methodOf(focus.recipe)});
}

} // namespace

Pattern pattern()
{
    return {
        .name = "sale",
        .title = Tr::tr("Flash sale"),
        .purpose = Tr::tr("Check the stock and take one in a single step, or a crowd buys more than there is."),
        .family = Tr::tr("Strings"),
        .type = KeyType::String,
        .settings = {{"sale.stock", "stock:<item>", Setting::Key{.placeholder = "item", .type = KeyType::String},
                      Tr::tr("A string that says how many of an item are left.")},
                     {"sale.buyers", "{stock:<item>}:buyers", Setting::Key{.placeholder = "item", .type = KeyType::Set},
                      Tr::tr("A set of the users who have bought the item.")}},
        .actions = actionsOf<Open, Buy, Refund, SetStock, Get, Close, Rush>(),
        .demo = demo,
        .traffic = traffic,
        .races = races(),
        .showAsOptions = {{KeyType::String, "sale.stock"}},
        .words = {.names = ownWords, .related = {buyerWords}},
        .recognise = recognise,
        .checks = checks()};
}

} // namespace lab::sale
