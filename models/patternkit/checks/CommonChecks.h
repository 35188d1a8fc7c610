#pragma once

#include "models/patternkit/checks/CheckContext.h"

namespace lab::doctor {

/// The checks that several patterns need.

constexpr const char* noExpiryKind = "no-expiry";
constexpr const char* oneWayKind = "one-way-link";

/// Those whose reply to a read of their key passes the test. A name that fits may be chance, and the value tells.
CheckedKeys keysWhoseReply(CheckContext& check, const CheckedKeys& checkedKeys, Command (*read)(const QByteArray& key),
                           bool (*test)(const Reply& reply));

/// Those with no expiry.
CheckedKeys withoutExpiry(CheckedKeys checkedKeys);

/// The repair gives each key this long from now, so nothing is lost at once.
void checkExpiries(CheckContext& check, const CheckedKeys& checkedKeys, std::chrono::seconds life);

/// The patients fit `own`. Each of their members must have a key of `other` that has the patient's name in it.
/// `complaint` has %1 for that name and %2 for the member.
void checkLinks(CheckContext& check, const CheckedKeys& checkedKeys, const KeyTemplate& own, const KeyTemplate& other,
                const QString& complaint);

/// Reports lists and sorted sets of more than `keep`. A sorted set loses its lowest scores, a list its tail.
void checkLengths(CheckContext& check, const CheckedKeys& checkedKeys, KeyType type, qint64 keep, const char* kind);

} // namespace lab::doctor
