#include "models/actions/GeneralActions.h"

#include "models/base/Bytes.h"

namespace lab {

QJsonValue toJson(const Stepped& result)
{
    return QJsonObject{{"action", toJson(result.action)}};
}

QJsonValue toJson(const Settings& settings)
{
    QJsonObject values;
    for (const Setting& setting : settings.all())
        values[QString::fromUtf8(setting.name)] = toJson(setting.publicValue());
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

void ShowAs::describe(Signature& signature)
{
    signature
        .reads("layout.show",
               Tr::tr("Takes a key that does not fit a template for one of its keys. With no key, it ends that."))
        .required("name", name)
        .optional("key", key)
        .optional("date", date);
}

QString ShowAs::title() const
{
    return key ? Tr::tr("Show %1").arg(toShortText(*key)) : Tr::tr("Stop showing");
}

void ShowAs::run(Scope& scope) const
{
    if (key && key->isEmpty())
        refuse(Tr::tr("%1: cannot be empty").arg("key"));
    scope.workspace.setGuest(name,
                             key ? std::optional(GuestKey{*key, date.value_or(scope.context.today())}) : std::nullopt);
}

} // namespace lab
