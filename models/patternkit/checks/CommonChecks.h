#pragma once

#include "models/patternkit/checks/CheckContext.h"

namespace lab::doctor {

/// The checks that several patterns need.

constexpr const char* noExpiryKind = "no-expiry";
constexpr const char* oneWayKind = "one-way-link";

/// Returns the keys whose reply to a read passes a test. A name may fit by chance, and then only the value tells.
CheckedKeys keysWhoseReply(CheckContext& check, const CheckedKeys& checkedKeys, Command (*read)(const QByteArray& key),
                           bool (*test)(const Reply& reply));

/// Returns the keys that have no expiry.
CheckedKeys withoutExpiry(CheckedKeys checkedKeys);

/// Reports keys with no expiry. The repair gives each key `life` from now, so nothing is lost at once.
void checkExpiries(CheckContext& check, const CheckedKeys& checkedKeys, std::chrono::seconds life);

/// Reports one-way links. The keys fit `own`, and each of their members must have a key of `other` that lists the
/// checked key's name. `complaint` has %1 for that name and %2 for the member.
void checkLinks(CheckContext& check, const CheckedKeys& checkedKeys, const KeyTemplate& own, const KeyTemplate& other,
                const QString& complaint);

/// Reports lists and sorted sets of more than `keep` elements. The repair trims the lowest scores, or a list's tail.
void checkLengths(CheckContext& check, const CheckedKeys& checkedKeys, KeyType type, qint64 keep, const char* kind);

} // namespace lab::doctor
