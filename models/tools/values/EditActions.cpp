#include "models/tools/values/EditActions.h"

#include "models/base/Bytes.h"
#include "models/tools/values/Actions.h"

namespace lab::values {
namespace {

constexpr qsizetype mostInTitle = 32;

QJsonObject withWarning(QJsonObject fields, const std::optional<QString>& warning)
{
    if (warning)
        fields["warning"] = *warning;
    return fields;
}

void describeElement(Signature& signature, Place& place)
{
    signature.optional("field", place.field)
        .optional("index", place.index)
        .optional("was", place.was)
        .optional("length", place.length);
}

QString placeText(const Place& place)
{
    const QString key = toShortText(place.key, mostInTitle);
    if (place.index)
        return Tr::tr("entry %1 of %2").arg(QString::number(place.index->value), key);
    return place.field ? Tr::tr("%1 in %2").arg(toShortText(*place.field, mostInTitle), key) : key;
}

} // namespace

QJsonValue toJson(const Edited& result)
{
    return withWarning({{"changed", result.changed}}, result.warning);
}

QJsonValue toJson(const Added& result)
{
    return withWarning({{"element", lab::toJson(result.element)}}, result.warning);
}

void EditValue::describe(Signature& signature)
{
    signature.writes("keys.edit", Tr::tr("Changes a string, a hash's field, a list's entry or a member's score."))
        .required("key", place.key)
        .required("value", value);
    describeElement(signature, place);
}

QString EditValue::title() const
{
    return Tr::tr("Edit %1").arg(placeText(place));
}

void AddElement::describe(Signature& signature)
{
    signature.writes("keys.add", Tr::tr("Adds a field, a member or an entry to a key that exists."))
        .required("key", addition.key)
        .anyNumber("field", addition.fields)
        .anyNumber("value", addition.values)
        .optional("at", addition.end)
        .optional("id", addition.id);
}

QString AddElement::title() const
{
    return Tr::tr("Add to %1").arg(toShortText(addition.key, mostInTitle));
}

void RemoveElement::describe(Signature& signature)
{
    signature.writes("keys.remove", Tr::tr("Removes one field, member or entry from a key."))
        .required("key", place.key);
    describeElement(signature, place);
}

QString RemoveElement::title() const
{
    return Tr::tr("Remove %1").arg(placeText(place));
}

void RenameElement::describe(Signature& signature)
{
    signature.writes("keys.renameElement", Tr::tr("Gives a field or a member another name."))
        .required("key", key)
        .required("field", field)
        .required("to", to);
}

QString RenameElement::title() const
{
    return Tr::tr("Rename %1").arg(placeText({key, field}));
}

void SetBit::describe(Signature& signature)
{
    signature.writes("keys.setBit", Tr::tr("Sets or clears one bit of a string."))
        .required("key", key)
        .required("offset", offset)
        .optional("on", on);
}

QString SetBit::title() const
{
    return (on ? Tr::tr("Set bit %1 of %2") : Tr::tr("Clear bit %1 of %2"))
        .arg(QString::number(offset), toShortText(key, mostInTitle));
}

std::vector<Action> actions()
{
    return actionsOf<EditValue, AddElement, RemoveElement, RenameElement, SetBit>();
}

} // namespace lab::values
