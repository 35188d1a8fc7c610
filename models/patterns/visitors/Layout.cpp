#include "models/patterns/visitors/Layout.h"

#include "models/base/Bytes.h"

namespace lab::visitors {

Layout::Layout(const Settings& settings)
    : keys{settings.keyTemplate("visitors.set"), settings.keyTemplate("visitors.zset"),
           settings.keyTemplate("visitors.bitmap"), settings.keyTemplate("visitors.hll"),
           settings.count("visitors.shardBits") > 0 ? settings.relative("visitors.bitmap", 0)
                                                    : KeyTemplate::unused("visitors.shardBits")},
      shardBits(settings.count("visitors.shardBits")), launch(settings.date("visitors.launch")),
      unit(ValueSyntax<TimeUnit>::parse(settings.value("visitors.unit")))
{}

std::vector<Store> Layout::used() const
{
    std::vector<Store> found;
    std::copy_if(stores.begin(), stores.end(), std::back_inserter(found), [this](Store each) { return has(each); });
    return found;
}

std::vector<KeyTemplate> Layout::searched() const
{
    std::vector<KeyTemplate> found;
    std::copy_if(keys.begin(), keys.end(), std::back_inserter(found), std::mem_fn(&KeyTemplate::isUsed));
    return found;
}

QByteArray Layout::shardKey(const QByteArray& shard, QDate day) const
{
    return shard == "0" ? key(Store::Bitmap, day) : keys.back().key(shard, day);
}

BitPosition Layout::placeOf(const QByteArray& number, QDate day) const
{
    constexpr qint64 bitsOfAString = 1LL << 32;
    const qint64 divisor = shardBits > 0 ? shardBits : bitsOfAString;
    QByteArray shard;
    qint64 rest = 0;
    for (const char digit : number) { // This is long division, as an id may not fit into 64 bits.
        rest = rest * 10 + (digit - '0');
        if (!shard.isEmpty() || rest >= divisor)
            shard += static_cast<char>('0' + rest / divisor);
        rest %= divisor;
    }
    if (shardBits == 0 && !shard.isEmpty()) {
        refuse(Tr::tr("The bit offset %1 is out of range: one bitmap ends below 2^32. Set visitors.shardBits to spread "
                      "the ids over several keys.")
                   .arg(toShortText(number)));
    }
    return {shardKey(shard.isEmpty() ? "0" : shard, day), rest};
}

Days Layout::daysAmong(const QByteArrayList& found) const
{
    static const QRegularExpression shardNumber(R"(\A([1-9]\d*)?\z)");
    Days days;
    for (const QByteArray& name : found) {
        for (const KeyTemplate& each : keys) {
            const std::optional<KeyParts> parts = each.match(name);
            if (!parts || !shardNumber.match(QString::fromLatin1(parts->name)).hasMatch())
                continue;
            QByteArrayList& shards = days[parts->date];
            if (!parts->name.isEmpty())
                shards << parts->name;
        }
    }
    return days;
}

} // namespace lab::visitors
