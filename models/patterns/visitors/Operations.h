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

/// Records a visit in each store, and returns whether the user has a bit in the bitmap.
bool visit(Context& context, const Layout& layout, const QByteArray& user, QDate day,
           std::optional<Instant> registered);

/// Lists up to `most` of a day's visitors, from the set, the sorted set or else the bitmap.
Visitors who(Context& context, const Layout& layout, QDate day, qint64 most);

/// Returns the writes for visits by the ids from `first` up to but not including `end`.
Commands visitsOf(const Layout& layout, QDate day, qint64 first, qint64 end, Instant now);

/// How many visitors simulate() sends in one pipeline.
constexpr qint64 idsPerRound = 5000;
constexpr qint64 mostSimulated = 20'000'000;

/// Records visits by `users` ids from 0, the highest first, so that Redis allocates the bitmap once with no spare room.
void simulate(Context& context, const Layout& layout, QDate day, qint64 users);

} // namespace lab::visitors
