#pragma once

#include "models/actions/ResultFields.h"
#include "models/patterns/visitors/Layout.h"

namespace lab::visitors {

struct Visitors {
    QByteArrayList users; ///< sorted
    qint64 total = 0;

    LAB_RESULT_FIELDS(users, total)
};

/// Notes a visit in each store, and tells whether the user has a bit.
bool visit(Context& context, const Layout& layout, const QByteArray& user, QDate day,
           std::optional<Instant> registered);

Visitors who(Context& context, const Layout& layout, QDate day, qint64 most);

/// The visits of the ids from `first` up to but not including `end`.
Commands visitsOf(const Layout& layout, QDate day, qint64 first, qint64 end, Instant now);

constexpr qint64 idsPerRound = 5000;
constexpr qint64 mostSimulated = 20'000'000;

/// The ids from 0 visit, the highest first: a bitmap that starts at its full length has no room to spare.
void simulate(Context& context, const Layout& layout, QDate day, qint64 users);

} // namespace lab::visitors
