#include "models/tools/values/NamedPager.h"

#include "models/base/Bytes.h"
#include "models/tools/keyspace/KeyFilter.h"
#include "models/tools/values/Limits.h"
#include "models/tools/values/RankedPager.h"

namespace lab::values {
namespace {

/// Returns a sort key in which each run of digits is led by its length, so that f9 comes before f10.
QByteArray naturalKey(const QByteArray& name)
{
    const auto isDigit = [](char byte) { return byte >= '0' && byte <= '9'; };
    QByteArray key;
    for (const char* at = name.begin(); at != name.end();) {
        const char* end = std::find_if_not(at, name.end(), isDigit);
        if (end == at) {
            key += *at++;
            continue;
        }
        at = std::find_if(at, end, [](char digit) { return digit != '0'; });
        key.append('0').append(static_cast<char>(std::min<qsizetype>(end - at, 255))).append(at, end - at);
        at = end;
    }
    return key;
}

} // namespace

ElementPage NamedPager::read(Client& redis, qint64 offset, qint64 count)
{
    ElementPage page;
    if (const qint64 all = size(redis); !isSortable(redis, all)) {
        const qint64 quick = elementsPerReply(redis, m_query.key, all);
        const auto step = [&](const QByteArray& cursor, qint64 most) {
            return scan(redis, cursor, std::min(most, quick));
        };
        page = m_paging.read(step, all, offset, count);
    } else {
        const QByteArrayList names = sortedNames(redis);
        page = {names.size(), offset};
        for (const QByteArray& name : names.mid(offset, count))
            page.items.push_back({name});
    }
    if (isHash() && !page.items.empty())
        readValues(redis, page.items);
    return page;
}

std::optional<qint64> NamedPager::locate(Client& redis, const QByteArray& name)
{
    const qint64 position = isSortable(redis, size(redis)) ? sortedNames(redis).indexOf(name) : -1;
    return position < 0 ? std::nullopt : std::optional(position);
}

bool NamedPager::isSortable(Client& redis, qint64 count) const
{
    constexpr qint64 mostQuickReplies = 4; // Members may be long, whereas HKEYS leaves values out.
    return count <= mostSorted && (isHash() || count <= mostQuickReplies * elementsPerReply(redis, m_query.key, count));
}

QByteArrayList NamedPager::sortedNames(Client& redis) const
{
    QByteArrayList names = redis.call(isHash() ? "HKEYS" : "SMEMBERS", m_query.key).toList();
    names.removeIf([this](const QByteArray& name) { return !m_query.admits(name); });
    std::vector<std::pair<QByteArray, QByteArray>> keyed;
    keyed.reserve(static_cast<size_t>(names.size()));
    for (const QByteArray& name : std::as_const(names))
        keyed.emplace_back(naturalKey(name), name);
    std::sort(keyed.begin(), keyed.end());
    std::transform(keyed.begin(), keyed.end(), names.begin(), [](const auto& both) { return both.second; });
    return names;
}

CursorPaging::Chunk NamedPager::scan(Client& redis, const QByteArray& cursor, qint64 count)
{
    Command command(isHash() ? "HSCAN" : "SSCAN", m_query.key, cursor.isEmpty() ? "0" : cursor, "COUNT", count);
    if (!m_query.filter.isEmpty())
        command.append(QByteArrayList{"MATCH", keyspace::globContaining(m_query.filter)});
    Reply reply;
    if (isHash() && m_scansWithoutValues) {
        reply = redis.tryPipeline({Command(command.words() + QByteArrayList{"NOVALUES"})}).front();
        m_scansWithoutValues = !reply.isError("ERR");
    }
    const bool hasValues = isHash() && (reply.isNil() || reply.isError());
    if (!isHash() || hasValues)
        reply = redis.call(command);

    CursorPaging::Chunk chunk{.looked = count};
    for (size_t index = 0; index < reply[1].elements().size(); index += hasValues ? 2 : 1)
        chunk.elements.push_back({reply[1][index].toBytes()});
    if (reply[0].toBytes() != "0")
        chunk.next = reply[0].toBytes();
    return chunk;
}

/// Reads the lengths first and then only the short values, as Redis cannot give the start of a long one.
void NamedPager::readValues(Client& redis, Elements& fields) const
{
    const QByteArray& key = m_query.key;
    Commands reads;
    QByteArrayList names;
    for (const Element& field : fields) {
        reads.emplace_back("HSTRLEN", key, field.name);
        names << field.name;
    }
    const Replies sizes = redis.pipeline(reads);
    const Reply expiries =
        redis.has(Feature::FieldExpiries)
            ? redis.tryPipeline({Command("HPEXPIRETIME", key, "FIELDS", names.size(), names)}).front()
            : Reply();
    names.clear();
    for (size_t index = 0; index < fields.size(); ++index) {
        fields[index].size = sizes[index].toInteger();
        if (fields[index].size <= mostCellBytes)
            names << fields[index].name;
        if (expiries[index].toInteger() > 0)
            fields[index].expiresAt = expiries[index].toInteger();
    }
    const Reply values = names.isEmpty() ? Reply() : redis.call("HMGET", key, names);
    size_t next = 0;
    for (Element& field : fields) {
        if (field.size > mostCellBytes)
            continue;
        field.value = values[next++].toBytes();
        field.size = field.value.size();
    }
}

} // namespace lab::values
