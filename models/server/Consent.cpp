#include "models/server/Consent.h"

#include "models/actions/Catalogue.h"
#include "models/redis/Bytes.h"
#include "models/redis/CommandFacts.h"

namespace lab {
namespace {

QByteArray patternOf(const Invocation& invocation)
{
    return invocation.name.left(invocation.name.indexOf('.'));
}

QString helpOf(const Invocation& invocation)
{
    for (const Action& action : catalogue()) {
        if (action.name == invocation.name)
            return action.signature().help;
    }
    return {};
}

} // namespace

std::any rehearse(const Invocation& invocation, Scope& scope)
{
    Gate& gate = scope.context.redis.gate();
    gate.setTitle(invocation.title);
    Intent intent;
    const auto rehearsing = gate.rehearsing(intent.writes);
    try {
        std::any result = invocation.run(scope);
        if (intent.writes.empty())
            return Performed{std::move(result)};
    } catch (const Failure&) {
        if (intent.writes.empty())
            throw;
    }
    return intent;
}

Gate::Hold refusalOfWrites()
{
    return [](const Step& step) {
        for (const Command& command : step.commands) {
            if (writeFacts(command))
                throw Failure(
                    Failure::Kind::Denied,
                    Tr::tr("%1 was not sent: it may write, and only reading was meant.").arg(toText(command.name())));
        }
    };
}

QString serversNamedFor(const Invocation& invocation, const Settings& settings)
{
    for (const Setting& setting : settings.all()) {
        if (std::holds_alternative<Setting::Servers>(setting.rule) && setting.belongsTo(patternOf(invocation))
            && !setting.value.isEmpty())
            return toText(setting.publicValue());
    }
    return {};
}

QString consequenceOf(const Invocation& invocation, const Intent& intent, const QString& place,
                      const Settings& settings)
{
    const bool isSql = intent.writes.front().name() == TraceEntry::sql;
    QStringList sentences{helpOf(invocation), isSql ? Tr::tr("Its first write goes to this app's SQLite file.")
                                                    : Tr::tr("It changes data on %1.").arg(place)};
    if (!invocation.effects.recorded)
        sentences << Tr::tr("It cannot be undone.");
    // The first write tells too little where there are several kinds of key, or where it names none.
    QStringList templates;
    for (const KeyTemplate& keys : settings.templatesOf(patternOf(invocation)))
        templates << toText(keys.text());
    if (templates.size() > (isSql ? 0 : 1))
        sentences << Tr::tr("On the server it writes no other keys than %1.").arg(templates.join(", "));
    return sentences.join(u' ').trimmed();
}

} // namespace lab
