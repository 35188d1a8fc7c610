#include "models/doctor/CommonChecks.h"
#include "models/patterns/Cast.h"
#include "models/patterns/locks/Layout.h"
#include "models/patterns/locks/Pattern.h"
#include "models/redis/Tr.h"

namespace lab::locks {

using doctor::Care;

namespace {

void checkLocks(doctor::Exam& exam, const doctor::Patients& patients)
{
    constexpr std::chrono::seconds timeToFinish(30); // its holder may still be at work
    doctor::checkExpiries(exam, patients, timeToFinish);
}

Batch plantImmortalLock(Scope& scope)
{
    const QByteArray resource = "restock-" + cast::pick(cast::products(), scope.context.random);
    return Batch().add("SET", Layout(scope.settings).keys.key(resource), scope.context.uniqueToken());
}

} // namespace

Care care()
{
    return {{{"locks.key", checkLocks}},
            {{doctor::noExpiryKind, Tr::tr("Lock with no expiry"),
              Tr::tr("If its holder has died, nobody gets the lock ever again."),
              Tr::tr("SETNX and then EXPIRE, with a crash in between."), "immortal-lock", plantImmortalLock}}};
}

} // namespace lab::locks
