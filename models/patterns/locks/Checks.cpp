#include "models/base/Tr.h"
#include "models/patternkit/checks/CommonChecks.h"
#include "models/patternkit/data/DemoNames.h"
#include "models/patterns/locks/Layout.h"
#include "models/patterns/locks/Pattern.h"

namespace lab::locks {

using namespace doctor;

namespace {

void checkLocks(CheckContext& check, const CheckedKeys& checkedKeys)
{
    constexpr std::chrono::seconds timeToFinish(30); // Its holder may still be at work.
    checkExpiries(check, checkedKeys, timeToFinish);
}

Batch plantImmortalLock(Scope& scope)
{
    const QByteArray resource = "restock-" + demoNames::pick(demoNames::products(), scope.context.random);
    return Batch().add("SET", Layout(scope.settings).keys.key(resource), scope.context.uniqueToken());
}

} // namespace

Checks checks()
{
    return {{{"locks.key", checkLocks}},
            {{noExpiryKind, Tr::tr("Lock with no expiry"),
              Tr::tr("If its holder has died, nobody gets the lock ever again."),
              Tr::tr("SETNX and then EXPIRE, with a crash in between."), "immortal-lock", plantImmortalLock}}};
}

} // namespace lab::locks
