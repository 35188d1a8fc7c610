#include "models/base/Bytes.h"
#include "models/base/Tr.h"
#include "models/patternkit/checks/CheckContext.h"
#include "models/patterns/sale/Crowd.h"
#include "models/patterns/sale/Pattern.h"

namespace lab::sale {

using namespace doctor;

namespace {

/// The repair needs a choice: it forgets how many were oversold, and only the shop can say whose order is cancelled.
void checkStock(CheckContext& check, const CheckedKeys& checkedKeys)
{
    Commands reads;
    for (const CheckedKey& checkedKey : checkedKeys)
        reads.emplace_back("GETRANGE", checkedKey.key, 0, 20);
    const Replies replies = check.ask(reads);
    for (size_t index = 0; index < replies.size(); ++index) {
        const qint64 stock = stockFrom(replies[index].toBytes()).value_or(0);
        if (stock >= 0)
            continue;
        const QByteArray key = reads[index].key();
        check.report({.kind = "oversold",
                      .key = key,
                      .message = Tr::tr("%1 is %2 below zero.").arg(toShortText(key), grouped(-stock)),
                      .symptoms = Batch().expect(reads[index], replies[index]),
                      .repairs = {{Tr::tr("Set the stock to 0"), Batch().add("SET", key, 0, "KEEPTTL")}},
                      .needsChoice = true});
    }
}

Batch plantOversold(Scope& scope)
{
    const Layout layout(scope.settings);
    const QByteArray item = "ticket-" + QByteArray::number(scope.context.random.bounded(100, 1000));
    return Batch()
        .add("SET", layout.stock.key(item), -2)
        .add("SADD", layout.buyers.key(item), shopperName(0), shopperName(1), shopperName(2));
}

} // namespace

Checks checks()
{
    return {{{"sale.stock", checkStock}},
            {{"oversold", Tr::tr("Stock below zero"),
              Tr::tr("Buyers were promised items that do not exist, and the next delivery will be counted short."),
              Tr::tr("The stock is checked with GET and lowered with DECR, and other clients came in between."),
              "oversell", plantOversold}}};
}

} // namespace lab::sale
