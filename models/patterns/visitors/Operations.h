#pragma once

#include "models/actions/Context.h"
#include "models/actions/ResultFields.h"
#include "models/patterns/visitors/Layout.h"

namespace lab::visitors {

struct Visitors {
    QByteArrayList users; ///< The visitors that were read, sorted.
    qint64 total = 0;

    LAB_RESULT_FIELDS(users, total)
};

/// Notes a visit in each store, and tells whether the user has a bit.
bool visit(Context& context, const Layout& layout, const QByteArray& user, QDate day,
           std::optional<Instant> registered);

/// Lists up to `most` of a day's visitors, from the set, the sorted set or else the bitmap.
Visitors who(Context& context, const Layout& layout, QDate day, qint64 most);

/// Returns the writes for visits by the ids from `first` up to but not including `end`.
Commands visitsOf(const Layout& layout, QDate day, qint64 first, qint64 end, Instant now);

constexpr qint64 idsPerRound = 5000;
constexpr qint64 mostSimulated = 20'000'000;

/// Lets the ids from 0 visit, the highest first: a bitmap that starts at its full length has no room to spare.
void simulate(Context& context, const Layout& layout, QDate day, qint64 users);

} // namespace lab::visitors
