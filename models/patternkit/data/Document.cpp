#include "models/patternkit/data/Document.h"

#include "models/actions/Json.h"
#include "models/base/Bytes.h"
#include "models/base/Tr.h"
#include "models/redis/client/Collections.h"

#include <QJsonDocument>

namespace lab {

namespace {

void addFields(Fields& fields, const QJsonObject& object, const QByteArray& path)
{
    for (auto field = object.begin(); field != object.end(); ++field) {
        const QByteArray name = path + field.key().toUtf8();
        if (field->isObject() && !field->toObject().contains("base64"))
            addFields(fields, field->toObject(), name + '.');
        else if (const std::optional<QByteArray> value = bytesFromJson(*field))
            fields.insert(name, *value);
    }
}

/// `Session.User_ID` is called `userid`, and `user.id` is too.
bool isCalled(const QByteArray& field, const QByteArray& wanted)
{
    QByteArrayList path = field.toLower().replace('_', "").replace('-', "").replace(':', '.').split('.');
    return path.last() == wanted || path.mid(std::max<qsizetype>(0, path.size() - 2)).join() == wanted;
}

} // namespace

std::optional<Fields> fieldsOfJson(const QByteArray& bytes)
{
    const QJsonDocument document = bytes.trimmed().startsWith('{') ? QJsonDocument::fromJson(bytes) : QJsonDocument();
    if (!document.isObject())
        return std::nullopt;
    Fields fields;
    addFields(fields, document.object(), {});
    return fields;
}

std::optional<QByteArray> fieldCalled(const Fields& fields, const char* wanted)
{
    for (const QByteArray& name : QByteArray(wanted).split(' ')) {
        std::optional<QByteArray> outermost;
        for (auto field = fields.begin(); field != fields.end(); ++field) {
            if (isCalled(field.key(), name) && (!outermost || field.key().count('.') < outermost->count('.')))
                outermost = field.key();
        }
        if (outermost)
            return outermost;
    }
    return std::nullopt;
}

std::optional<QByteArray> valueCalled(const Fields& fields, const char* wanted)
{
    const std::optional<QByteArray> name = fieldCalled(fields, wanted);
    return name ? std::optional(fields[*name]) : std::nullopt;
}

QString Document::summary() const
{
    constexpr qsizetype longest = 200;
    if (type != KeyType::Hash && type != KeyType::String)
        return describe(type);
    if (type == KeyType::String)
        return bytes.isEmpty() ? Tr::tr("(empty)") : toShortText(bytes, longest);
    return text().replace(u'\n', ", ").left(longest);
}

QString Document::text() const
{
    constexpr qsizetype longest = 2000;
    QStringList lines;
    for (auto field = fields.begin(); field != fields.end(); ++field)
        lines << toShortText(field.key()) + ": " + toShortText(*field, longest);
    return lines.isEmpty() ? toShortText(bytes, longest) : lines.join(u'\n');
}

std::vector<Document> readDocuments(Client& client, const QByteArrayList& keys)
{
    constexpr qint64 mostBytes = 16'384;
    constexpr qint64 mostFields = 64;
    std::vector<Document> documents;
    Commands reads;
    for (const StoredString& stored : readStrings(client, keys, mostBytes)) {
        const QByteArray& key = keys[std::ssize(documents)];
        documents.push_back(
            {stored.type, stored.start, stored.length, fieldsOfJson(stored.start).value_or(Fields()), stored.lifetime});
        if (stored.type == KeyType::Hash)
            reads.insert(reads.end(), {Command("HLEN", key), Command("HSCAN", key, 0, "COUNT", mostFields)});
    }
    const Replies replies = tryInRounds(client, reads);
    auto next = replies.begin();
    for (Document& document : documents) {
        if (document.type != KeyType::Hash)
            continue;
        document.length = (next++)->toInteger();
        const QByteArrayList pairs = (*next++)[1].toList();
        for (qsizetype index = 0; index + 1 < pairs.size(); index += 2)
            document.fields.insert(pairs[index], pairs[index + 1]);
    }
    return documents;
}

} // namespace lab
