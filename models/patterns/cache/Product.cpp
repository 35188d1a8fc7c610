#include "models/patterns/cache/Product.h"

#include "models/actions/Json.h"
#include "models/base/Bytes.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace lab::cache {
namespace {

std::optional<Price> priceIn(const QByteArray& text)
{
    static const QRegularExpression form(R"(\A(\d{1,12})(?:\.(\d{1,2})0*)?\z)");
    const QRegularExpressionMatch match = form.match(QString::fromLatin1(text));
    if (!match.hasMatch())
        return std::nullopt;
    return Price{(match.captured(1) + match.captured(2).leftJustified(2, u'0')).toLongLong()};
}

} // namespace

QByteArray Price::toBytes() const
{
    QByteArray text = toText().toLatin1();
    return cents % 100 == 0 ? text.chopped(3) : (cents % 10 == 0 ? text.chopped(1) : text);
}

QString Price::toText() const
{
    return QStringLiteral("%1.%2").arg(cents / 100).arg(std::abs(cents % 100), 2, 10, QChar(u'0'));
}

QJsonValue toJson(const Product& product)
{
    return QJsonObject{{"id", lab::toJson(product.identity())},
                       {"name", lab::toJson(product.name)},
                       {"price", lab::toJson(product.price.toBytes())}};
}

QByteArray encode(const Row& row)
{
    return toCompactJson(lab::toJson(row));
}

std::optional<Row> decode(const QByteArray& bytes)
{
    if (bytes == "null")
        return Row();
    const QJsonDocument document = QJsonDocument::fromJson(bytes);
    bool hasId = false;
    const qint64 id = bytesFromJson(document["id"]).value_or("").toLongLong(&hasId);
    const std::optional<QByteArray> name = bytesFromJson(document["name"]);
    const std::optional<Price> price = priceIn(bytesFromJson(document["price"]).value_or(""));
    if (!hasId || !name || !price)
        return std::nullopt;
    return Row(Product{id, *name, *price});
}

} // namespace lab::cache

namespace lab {

cache::Price ValueSyntax<cache::Price>::parse(const QByteArray& text)
{
    const std::optional<cache::Price> price = cache::priceIn(text);
    if (!price)
        refuse(Tr::tr("%1 is not a price like 12.50").arg(toWord(text.left(80))));
    return *price;
}

} // namespace lab
