#include "models/base/Tr.h"
#include "models/patternkit/checks/CommonChecks.h"
#include "models/patterns/codes/Operations.h"
#include "models/patterns/codes/Pattern.h"

#include <QRegularExpression>

namespace lab::codes {

using namespace doctor;

namespace {

void checkCodes(CheckContext& check, const CheckedKeys& checkedKeys)
{
    const auto startOf = [](const QByteArray& key) { return Command("GETRANGE", key, 0, 15); };
    const auto isCode = [](const Reply& value) {
        static const QRegularExpression form(R"(\A(?=.*\d)[[:alnum:]]{4,10}\z)");
        return form.match(QString::fromLatin1(value.toBytes())).hasMatch();
    };
    checkExpiries(check, keysWhoseReply(check, withoutExpiry(checkedKeys), startOf, isCode),
                  std::chrono::seconds(check.count("codes.ttl")));
}

Batch plantImmortalCode(Scope& scope)
{
    const QByteArray phone = "555-01" + QByteArray::number(scope.context.random.bounded(50, 100));
    return Batch().add("SET", Layout(scope.settings).code.key(phone), randomCode(scope.context.random));
}

} // namespace

Checks checks()
{
    return {{{"codes.key", checkCodes}},
            {{noExpiryKind, Tr::tr("Code with no expiry"),
              Tr::tr("The code works for ever, so there is all the time in the world to guess or steal it."),
              Tr::tr("The key is written and given its expiry in two commands, or a SET has cleared the expiry."),
              "immortal-lock", plantImmortalCode}}};
}

} // namespace lab::codes
