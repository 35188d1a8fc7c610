#include "models/redis/client/KeyNames.h"

#include "models/base/Bytes.h"

namespace lab {
namespace {

qint64 bytesOfWritten(const QByteArray& name)
{
    constexpr qint64 entryAndHeader = 96;
    return entryAndHeader + name.size();
}

} // namespace

bool startsWithAny(QByteArrayView name, const QByteArrayList& prefixes)
{
    // Looking at the first byte here spares most calls.
    return std::any_of(prefixes.begin(), prefixes.end(), [name](const QByteArray& prefix) {
        return prefix.isEmpty() || (!name.isEmpty() && name.front() == prefix.front() && name.startsWith(prefix));
    });
}

QByteArrayList shortestPrefixes(const QByteArrayList& prefixes)
{
    QByteArrayList shortest;
    for (const QByteArray& prefix : sortedUnique(prefixes)) {
        if (shortest.isEmpty() || !prefix.startsWith(shortest.last()))
            shortest << prefix;
    }
    return shortest;
}

void KeyNames::NameBlock::add(QByteArrayView name)
{
    m_bytes.append(name);
    m_ends.push_back(static_cast<quint32>(m_bytes.size()));
}

void KeyNames::NameBlock::forEach(const std::function<void(QByteArrayView)>& take) const
{
    quint32 start = 0;
    for (const quint32 end : m_ends) {
        take(QByteArrayView(m_bytes.constData() + start, end - start));
        start = end;
    }
}

void KeyNames::NameBlock::squeeze()
{
    m_bytes.squeeze();
    m_ends.shrink_to_fit();
}

void KeyNames::add(NameBlock page)
{
    page.squeeze();
    pageBytes += page.bytes();
    pages.push_back(std::move(page));
}

void KeyNames::noteWritten(const QByteArray& name)
{
    WrittenName& entry = written[name];
    writtenBytes += entry.notice == 0 ? bytesOfWritten(name) : 0;
    entry = {entry.notice + 1};
}

void KeyNames::keepOnly(const QByteArrayList& prefixes)
{
    pageBytes = 0;
    for (NameBlock& page : std::exchange(pages, {})) {
        NameBlock kept;
        std::exchange(page, {}).forEach([&](QByteArrayView name) {
            if (startsWithAny(name, prefixes))
                kept.add(name);
        });
        add(std::move(kept));
    }
    written.removeIf([&](decltype(written)::iterator each) {
        const bool goes = !startsWithAny(each.key(), prefixes);
        writtenBytes -= goes ? bytesOfWritten(each.key()) : 0;
        return goes;
    });
}

QByteArray KeyNames::largestPrefixOf(const QByteArrayList& prefixes) const
{
    std::vector<qint64> weights(static_cast<size_t>(prefixes.size()));
    for (const NameBlock& page : pages) {
        page.forEach([&](QByteArrayView name) {
            for (qsizetype index = 0; index < prefixes.size(); ++index)
                weights[static_cast<size_t>(index)] += name.startsWith(prefixes[index]) ? name.size() : 0;
        });
    }
    return prefixes.value(std::max_element(weights.begin(), weights.end()) - weights.begin());
}

QByteArrayList KeyNames::sample() const
{
    constexpr size_t wanted = 8;
    QByteArrayList names;
    for (size_t index = 0; index < pages.size(); index += pages.size() / wanted + 1) {
        if (!pages[index].isEmpty() && !written.contains(pages[index].first()))
            names << pages[index].first();
    }
    return names;
}

} // namespace lab
