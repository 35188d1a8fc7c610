#pragma once

#include "models/patternkit/data/Expiry.h"

#include <QMap>

namespace lab {

/// The named values of a hash or a JSON object. Those of nested objects are named as in `passport.user`.
using Fields = QMap<QByteArray, QByteArray>;

/// Nothing unless the bytes are a JSON object.
std::optional<Fields> fieldsOfJson(const QByteArray& bytes);

/// The name of the first field that is called one of `wanted`, which are in lower case with spaces between. Capitals,
/// underscores and what a field is nested in do not count.
std::optional<QByteArray> fieldCalled(const Fields& fields, const char* wanted);
std::optional<QByteArray> valueCalled(const Fields& fields, const char* wanted);

/// What applications call these things, the likeliest first.
constexpr const char* userFields =
    "userid uid user username login accountid memberid customerid principal principalname authuserid nickname email";
constexpr const char* authorFields = "uid userid author authorid user login username by from sender owner";
constexpr const char* textFields = "meta text body message msg content txt tweet caption title";
constexpr const char* timeFields = "time posted createdat created timestamp ts date postedat at";

/// A string or a hash, as far as it is short.
struct Document {
    KeyType type = KeyType::None;
    QByteArray bytes;  ///< the start of a string
    qint64 length = 0; ///< in bytes or fields
    Fields fields;
    Lifetime lifetime;

    bool exists() const { return type != KeyType::None; }
    /// On one line.
    QString summary() const;
    /// A line for each field.
    QString text() const;
};

std::vector<Document> readDocuments(Client& client, const QByteArrayList& keys);

} // namespace lab
