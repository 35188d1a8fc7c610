#pragma once

#include "models/patternkit/data/Expiry.h"

#include <QMap>

namespace lab {

/// The named values of a hash or a JSON object. Those of nested objects are named as in `passport.user`.
using Fields = QMap<QByteArray, QByteArray>;

/// Returns the fields of a JSON object, or nothing if the bytes are not one.
std::optional<Fields> fieldsOfJson(const QByteArray& bytes);

/// Returns the name of the first field that is called one of `wanted`, which are in lower case with spaces between.
/// Capitals, underscores and what a field is nested in do not count.
std::optional<QByteArray> fieldCalled(const Fields& fields, const char* wanted);
std::optional<QByteArray> valueCalled(const Fields& fields, const char* wanted);

/// The names that applications give to common fields, the likeliest first, for fieldCalled() and valueCalled().
constexpr const char* userFields =
    "userid uid user username login accountid memberid customerid principal principalname authuserid nickname email";
constexpr const char* authorFields = "uid userid author authorid user login username by from sender owner";
constexpr const char* textFields = "meta text body message msg content txt tweet caption title";
constexpr const char* timeFields = "time posted createdat created timestamp ts date postedat at";

/// The start of a string or the first fields of a hash, read as a record with named values.
struct Document {
    KeyType type = KeyType::None;
    QByteArray bytes;  ///< The start of a string.
    qint64 length = 0; ///< The length in bytes for a string, and in fields for a hash.
    Fields fields;
    Lifetime lifetime;

    bool exists() const { return type != KeyType::None; }
    /// Returns the contents on one line.
    QString summary() const;
    /// Returns the contents with a line for each field.
    QString text() const;
};

std::vector<Document> readDocuments(Client& client, const QByteArrayList& keys);

} // namespace lab
