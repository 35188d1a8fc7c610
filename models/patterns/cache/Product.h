#pragma once

#include "models/base/ValueSyntax.h"

#include <QJsonValue>

namespace lab::cache {

struct Price {
    qint64 cents = 0;

    /// Returns the price with no needless zeros, such as 12.5.
    QByteArray toBytes() const;
    /// Returns the price with two decimals, such as 12.50.
    QString toText() const;
    bool operator==(const Price&) const = default;
};

struct Product {
    qint64 id = 0;
    QByteArray name;
    Price price;

    QByteArray identity() const { return QByteArray::number(id); }
    bool operator==(const Product&) const = default;
};

/// What is known about an id: its row, or that it has none.
using Row = std::optional<Product>;

QJsonValue toJson(const Product& product);
QByteArray encode(const Row& row);
/// Parses a cached value. Returns nothing if the bytes are neither a product nor `null`.
std::optional<Row> decode(const QByteArray& bytes);

} // namespace lab::cache

namespace lab {

template <>
struct ValueSyntax<cache::Price> {
    static constexpr const char* hint = "PRICE";
    static cache::Price parse(const QByteArray& text);
    static QByteArray format(cache::Price price) { return price.toBytes(); }
};

} // namespace lab
