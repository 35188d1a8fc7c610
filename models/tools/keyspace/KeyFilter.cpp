#include "models/tools/keyspace/KeyFilter.h"

#include "models/base/Bytes.h"
#include "models/base/Suggestion.h"
#include "models/base/Tr.h"
#include "models/redis/client/Collections.h"

#include <algorithm>

namespace lab::keyspace {

QByteArray globContaining(const QByteArray& text)
{
    QByteArray glob = "*";
    for (const char byte : text) {
        const QByteArray one(1, byte);
        glob += one.toLower() == one.toUpper() ? escapeGlob(one) : '[' + one.toLower() + one.toUpper() + ']';
    }
    return glob + '*';
}

KeyFilter KeyFilter::fromSearch(const QByteArray& text, const QByteArray& type)
{
    if (text.isEmpty())
        return {.type = type};
    if (text.contains('*') || text.contains('?') || text.contains('['))
        return {text, type, text == "*" ? std::nullopt : std::optional(text)};
    return {globContaining(text), type, text};
}

bool KeyFilter::acceptsType(const QByteArray& name) const
{
    return name != "none" && (type.isEmpty() || type.compare(name, Qt::CaseInsensitive) == 0);
}

QByteArray KeyFilter::prefix() const
{
    const auto special = [](char part) { return QByteArrayView("*?[\\").contains(part); };
    return glob.first(std::find_if(glob.begin(), glob.end(), special) - glob.begin());
}

QByteArrayList KeyFilter::scanOnce(Client& client, QByteArray& cursor) const
{
    Command command = lab::scanCommand(glob, cursor);
    if (!type.isEmpty())
        command.append(QByteArrayList{"TYPE", type});
    const Reply page = client.call(command);
    cursor = page[0].toBytes();
    return page[1].toList();
}

const QByteArrayList& coreTypeNames()
{
    static const QByteArrayList names{"string", "hash", "list", "set", "zset", "stream"};
    return names;
}

void requireTypeName(const QByteArray& name)
{
    constexpr qsizetype sizeOfModuleTypes = 9;
    if (!coreTypeNames().contains(name.toLower()) && name != "array" && name.size() != sizeOfModuleTypes)
        refuseUnknown(Tr::tr("unknown type %1"), name, coreTypeNames());
}

} // namespace lab::keyspace
