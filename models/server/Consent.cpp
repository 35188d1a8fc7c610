#include "models/server/Consent.h"

#include "models/actions/ActionRegistry.h"
#include "models/base/Bytes.h"
#include "models/base/SplitWords.h"
#include "models/redis/protocol/CommandFacts.h"

namespace lab {
namespace {

QByteArray patternOf(const Invocation& invocation)
{
    return invocation.name.left(invocation.name.indexOf('.'));
}

QString helpOf(const Invocation& invocation)
{
    for (const Action& action : registeredActions()) {
        if (action.name == invocation.name)
            return action.signature().help;
    }
    return {};
}

/// The key that a template gives for the action's argument of its placeholder's name, such as `client`.
std::optional<QByteArray> keyMeantBy(const Invocation& invocation, const KeyTemplate& keys)
{
    if (!invocation.toLine || keys.hasWindow() || keys.dating() != KeyTemplate::Dating::None)
        return std::nullopt;
    const QByteArray start = keys.placeholder() + '=';
    for (const QByteArray& word : splitWords(invocation.toLine())) {
        if (word.startsWith(start) && word.size() > start.size())
            return keys.key(word.mid(start.size()));
    }
    return std::nullopt;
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
    QStringList names;
    bool namesAKey = false;
    for (const KeyTemplate& keys : settings.templatesOf(patternOf(invocation))) {
        const std::optional<QByteArray> key = keyMeantBy(invocation, keys);
        names << toShortText(key.value_or(keys.text()));
        namesAKey = namesAKey || key;
    }
    if (isSql ? namesAKey : names.size() > 1)
        sentences << Tr::tr("It may overwrite, empty or delete these keys: %1.").arg(names.join(", "));
    if (invocation.effects.recorded && intent.writes.front().name().contains("EXPIRE"))
        sentences << Tr::tr("When the time is up Redis deletes the key, and undo cannot bring it back then.");
    return sentences.join(u' ').trimmed();
}

} // namespace lab
