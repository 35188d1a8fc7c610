#include "models/actions/GeneralActions.h"

#include "models/layout/KeyCensus.h"
#include "models/patterns/Patterns.h"
#include "models/redis/Bytes.h"

namespace lab {
namespace {

/// With no type checks, as the keys must be absent anyway.
void addDemo(Batch& batch, const Pattern& pattern, Scope& scope)
{
    const Batch demo = pattern.demo(scope.settings, scope.context.today());
    for (const Command& command : demo.commands())
        batch.addUnchecked(command);
}

QByteArrayList keysOf(const Pattern& pattern, Scope& scope)
{
    const auto quiet = scope.context.redis.gate().bookkeeping();
    return findKeys(scope.context.redis, scope.settings.templatesOf(pattern.name)).keys;
}

} // namespace

QJsonValue toJson(const Stepped& result)
{
    return QJsonObject{{"action", toJson(result.action)}};
}

QJsonValue toJson(const Settings& settings)
{
    QJsonObject values;
    for (const Setting& setting : settings.all())
        values[QString::fromUtf8(setting.name)] = toJson(setting.value);
    return QJsonObject{{"settings", values}};
}

void Undo::describe(Signature& signature)
{
    signature.declare("history.undo", Tr::tr("Takes back the last action that changed data."), {.writes = true});
}

void Redo::describe(Signature& signature)
{
    signature.declare("history.redo", Tr::tr("Does again what was last undone."), {.writes = true});
}

void SetSetting::describe(Signature& signature)
{
    signature.reads("layout.set", Tr::tr("Changes a key template or another setting, for the rest of the run."))
        .required("name", name)
        .required("value", value);
}

QString SetSetting::title() const
{
    return Tr::tr("Set %1").arg(toShortText(name));
}

Settings SetSetting::run(Scope& scope) const
{
    scope.workspace.set(name, value);
    return scope.workspace.settings();
}

void LoadDemo::describe(Signature& signature)
{
    signature
        .writes("demo.load", Tr::tr("Writes the demo data of one pattern or of all, unless one of its keys exists."))
        .optional("pattern", pattern);
}

Count LoadDemo::run(Scope& scope) const
{
    const Pattern* only = pattern ? &patternNamed(*pattern) : nullptr;
    Batch demo;
    for (const Pattern& each : patterns()) {
        if (only == nullptr || only == &each)
            addDemo(demo, each, scope);
    }
    const QByteArrayList keys = demo.writtenKeys();
    for (const QByteArray& key : keys)
        demo.expectAbsent(key, Tr::tr("%1 already exists, so no demo data was loaded.").arg(toShortText(key)));
    scope.context.redis.commit(demo);
    return {"keys", keys.size()};
}

void ClearPattern::describe(Signature& signature)
{
    signature.declare("demo.clear", {}, {.writes = true, .recorded = true, .bulk = true});
}

QString ClearPattern::title() const
{
    return Tr::tr("Clear \"%1\"").arg(patternNamed(pattern).title);
}

void ClearPattern::run(Scope& scope) const
{
    scope.context.redis.commit(Batch().addEach(Command("UNLINK"), keysOf(patternNamed(pattern), scope)));
}

void ResetDemo::describe(Signature& signature)
{
    signature.declare("demo.reset", {}, {.writes = true, .recorded = true, .bulk = true});
}

void ResetDemo::run(Scope& scope) const
{
    Batch reset;
    for (const Pattern& pattern : patterns())
        reset.addEach(Command("UNLINK"), keysOf(pattern, scope));
    for (const Pattern& pattern : patterns())
        addDemo(reset, pattern, scope);
    scope.context.redis.commit(reset);
}

} // namespace lab
