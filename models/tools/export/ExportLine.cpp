#include "models/tools/export/ExportLine.h"

#include "models/base/Bytes.h"
#include "models/base/Csv.h"
#include "models/base/Failure.h"
#include "models/base/Score.h"
#include "models/base/Tr.h"

#include <QJsonArray>
#include <QSet>

namespace lab::files {
namespace {

QByteArray bytesJson(const QByteArray& bytes)
{
    if (!isPlainText(QByteArray(bytes).replace('\r', '\n')))
        return R"({"base64":")" + bytes.toBase64() + "\"}";
    QByteArray text = bytes;
    text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\r', "\\r").replace('\t', "\\t");
    return '"' + text + '"';
}

QByteArray idJson(const StreamId& id)
{
    return '"' + idText(id) + '"';
}

template <class Items, class Write>
QByteArray arrayJson(const Items& items, Write write)
{
    QByteArray text = "[";
    for (const auto& item : items)
        text.append(text.size() > 1 ? "," : "").append(write(item));
    return text + ']';
}

QByteArray memberJson(const char* name, const QByteArray& json)
{
    return ",\"" + QByteArray(name) + "\":" + json;
}

QByteArray numberMemberJson(const char* name, const std::optional<qint64>& number)
{
    return number ? memberJson(name, QByteArray::number(*number)) : QByteArray();
}

QByteArray valueJson(const KeyPart& part)
{
    if (part.type == KeyType::String)
        return bytesJson(part.text);
    if (part.type == KeyType::Stream) {
        return arrayJson(part.entries, [](const StreamEntry& entry) -> QByteArray {
            return '[' + idJson(entry.id) + ',' + (entry.fields.isEmpty() ? "null" : arrayJson(entry.fields, bytesJson))
                   + ']';
        });
    }
    return arrayJson(part.elements, [&](const KeyElement& element) -> QByteArray {
        if (part.type == KeyType::List || part.type == KeyType::Set)
            return bytesJson(element.name);
        const QByteArray expiry = element.expiresAt ? ',' + QByteArray::number(*element.expiresAt) : QByteArray();
        return '[' + bytesJson(element.name) + ',' + bytesJson(element.value) + expiry + ']';
    });
}

QByteArray groupJson(const ConsumerGroup& group)
{
    const auto pendingJson = [](const PendingEntry& entry) -> QByteArray {
        return '[' + idJson(entry.id) + ',' + bytesJson(entry.consumer) + ',' + QByteArray::number(entry.deliveredAt)
               + ',' + QByteArray::number(entry.deliveries) + ']';
    };
    return R"({"name":)" + bytesJson(group.name) + memberJson("lastId", idJson(group.lastId))
           + numberMemberJson("entriesRead", group.entriesRead)
           + memberJson("consumers", arrayJson(group.consumers, bytesJson))
           + memberJson("pending", arrayJson(group.pending, pendingJson)) + '}';
}

[[noreturn]] void refuseMember(const char* name, const QString& form)
{
    refuse(Tr::tr("\"%1\" must hold %2").arg(QLatin1String(name), form));
}

void allowOnly(const QJsonObject& object, std::initializer_list<const char*> names)
{
    for (auto member = object.begin(); member != object.end(); ++member) {
        const QString name = member.key();
        if (std::none_of(names.begin(), names.end(), [&](const char* each) { return name == QLatin1String(each); }))
            refuse(Tr::tr("\"%1\" has no meaning here").arg(toShortText(name.toUtf8())));
    }
}

QByteArray bytesIn(const QJsonValue& value, const char* name)
{
    if (const QString text = value.toString(); value.isString() && text.isValidUtf16())
        return text.toUtf8();
    const QJsonObject object = value.toObject();
    if (object.size() != 1 || !object[u"base64"].isString())
        refuseMember(name, Tr::tr("text, or bytes as {\"base64\":\"…\"}"));
    const QByteArray encoded = object[u"base64"].toString().toLatin1();
    QByteArray bytes = QByteArray::fromBase64(encoded);
    if (bytes.toBase64() != encoded)
        refuse(Tr::tr("%1 is not base64").arg(toShortText(encoded, 40)));
    return bytes;
}

qint64 numberIn(const QJsonValue& value, const char* name)
{
    const qint64 number = value.toInteger(-1);
    if (number < 0)
        refuseMember(name, Tr::tr("a whole number from 0"));
    return number;
}

std::optional<qint64> optionalNumberIn(const QJsonValue& value, const char* name)
{
    return value.isUndefined() || value.isNull() ? std::nullopt : std::optional(numberIn(value, name));
}

StreamId idIn(const QJsonValue& value, const char* name)
{
    const std::optional<StreamId> id = parseStreamId(value.toString().toLatin1());
    if (!id)
        refuseMember(name, Tr::tr("stream ids like \"1609891200000-0\""));
    return *id;
}

QJsonArray arrayIn(const QJsonValue& value, const char* name)
{
    if (!value.isArray())
        refuseMember(name, Tr::tr("an array"));
    return value.toArray();
}

QByteArrayList listIn(const QJsonValue& value, const char* name)
{
    QByteArrayList list;
    for (const auto& item : arrayIn(value, name))
        list << bytesIn(item, name);
    return list;
}

KeyElement elementIn(const QJsonValue& value, KeyType type)
{
    if (type == KeyType::List || type == KeyType::Set)
        return {bytesIn(value, "value")};
    const QJsonArray items = value.toArray();
    if (type == KeyType::SortedSet) {
        if (items.size() != 2 || !items[1].isString())
            refuseMember("value", Tr::tr("pairs like [\"member\",\"1.5\"]"));
        const QByteArray score = items[1].toString().toUtf8();
        Score::parse(score);
        return {bytesIn(items[0], "value"), score};
    }
    if (items.size() != 2 && items.size() != 3)
        refuseMember("value", Tr::tr("pairs like [\"field\",\"value\"]"));
    KeyElement field{bytesIn(items[0], "value"), bytesIn(items[1], "value"), optionalNumberIn(items.at(2), "value")};
    constexpr qint64 latestFieldExpiry = (1LL << 46) - 1; // Redis accepts no later time.
    if (field.expiresAt.value_or(0) > latestFieldExpiry)
        refuse(Tr::tr("the expiry of the field %1 is later than Redis allows").arg(toShortText(field.name)));
    return field;
}

std::vector<KeyElement> elementsIn(const QJsonValue& value, KeyType type)
{
    std::vector<KeyElement> elements;
    QSet<QByteArray> names;
    for (const auto& item : arrayIn(value, "value")) {
        elements.push_back(elementIn(item, type));
        if (type == KeyType::List)
            continue;
        if (names.insert(elements.back().name); names.size() != std::ssize(elements))
            refuse(Tr::tr("%1 comes twice").arg(toShortText(elements.back().name)));
    }
    if (elements.empty())
        refuse(Tr::tr("%1 cannot be empty").arg(describe(type)));
    return elements;
}

StreamEntry entryIn(const QJsonValue& value)
{
    const QJsonArray items = value.toArray();
    const qsizetype words = items.at(1).toArray().size();
    if (items.size() != 2 || (!items[1].isNull() && (words == 0 || words % 2 != 0)))
        refuseMember("value", Tr::tr("entries like [\"1-0\",[\"field\",\"value\"]]"));
    return {idIn(items[0], "value"), words == 0 ? QByteArrayList() : listIn(items[1], "value")};
}

ConsumerGroup groupIn(const QJsonObject& object)
{
    allowOnly(object, {"name", "lastId", "entriesRead", "consumers", "pending"});
    ConsumerGroup group{bytesIn(object[u"name"], "name"), idIn(object[u"lastId"], "lastId"),
                        optionalNumberIn(object[u"entriesRead"], "entriesRead"),
                        listIn(object[u"consumers"], "consumers")};
    for (const auto& item : arrayIn(object[u"pending"], "pending")) {
        const QJsonArray items = item.toArray();
        if (items.size() != 4)
            refuseMember("pending", Tr::tr("entries like [\"1-0\",\"consumer\",1609891200000,1]"));
        group.pending.push_back({idIn(items[0], "pending"), bytesIn(items[1], "pending"), numberIn(items[2], "pending"),
                                 numberIn(items[3], "pending")});
    }
    return group;
}

StreamState stateIn(const QJsonObject& object)
{
    StreamState state{idIn(object[u"lastId"], "lastId"), optionalNumberIn(object[u"entriesAdded"], "entriesAdded")};
    if (object.contains(u"maxDeletedId"))
        state.maxDeletedId = idIn(object[u"maxDeletedId"], "maxDeletedId");
    if (state.maxDeletedId.value_or(StreamId()) > state.lastId)
        refuse(Tr::tr("\"maxDeletedId\" is past \"lastId\""));
    return state;
}

void readStreamLine(ExportLine& line, const QJsonObject& object)
{
    if (line.number == 1) {
        allowOnly(object,
                  {"key", "type", "part", "more", "expiresAt", "lastId", "entriesAdded", "maxDeletedId", "value"});
        line.part.stream = stateIn(object);
    } else if (object.contains(u"group")) {
        allowOnly(object, {"key", "type", "part", "more", "group"});
        line.part.group = groupIn(object[u"group"].toObject());
        return;
    }
    for (const auto& item : arrayIn(object[u"value"], "value"))
        line.part.entries.push_back(entryIn(item));
}

} // namespace

QByteArray ExportLine::toJson() const
{
    QByteArray text = R"({"key":)" + bytesJson(part.key) + memberJson("type", '"' + typeName(part.type) + '"');
    if (number > 1 || more)
        text += numberMemberJson("part", number);
    if (more)
        text += memberJson("more", "true");
    if (number == 1)
        text += numberMemberJson("expiresAt", part.expiresAt);
    if (number == 1 && part.stream) {
        text += memberJson("lastId", idJson(part.stream->lastId));
        text += numberMemberJson("entriesAdded", part.stream->entriesAdded);
        if (part.stream->maxDeletedId)
            text += memberJson("maxDeletedId", idJson(*part.stream->maxDeletedId));
    }
    return text + (part.group ? memberJson("group", groupJson(*part.group)) : memberJson("value", valueJson(part)))
           + '}';
}

ExportLine ExportLine::fromJson(const QJsonObject& object)
{
    ExportLine line{{bytesIn(object[u"key"], "key"), keyTypeNamed(object[u"type"].toString().toLatin1()),
                     optionalNumberIn(object[u"expiresAt"], "expiresAt")},
                    optionalNumberIn(object[u"part"], "part").value_or(1),
                    object[u"more"].toBool()};
    KeyPart& part = line.part;
    if (part.type == KeyType::None || part.type == KeyType::Other)
        refuseMember("type", Tr::tr("one of string, list, set, zset, hash and stream"));

    if (line.number > 1 && !(part.type == KeyType::Stream && object.contains(u"group")))
        allowOnly(object, {"key", "type", "part", "more", "value"});
    else if (part.type != KeyType::Stream)
        allowOnly(object, {"key", "type", "part", "more", "expiresAt", "value"});

    if (part.type == KeyType::Stream)
        readStreamLine(line, object);
    else if (part.type == KeyType::String)
        part.text = bytesIn(object[u"value"], "value");
    else
        part.elements = elementsIn(object[u"value"], part.type);
    return line;
}

} // namespace lab::files
