#pragma once

#include "models/actions/Context.h"
#include "models/layout/Settings.h"

namespace lab::counters {

struct Layout {
    explicit Layout(const Settings& settings) : keys(settings.keyTemplate("counters.key")) {}

    KeyTemplate keys;
};

/// What a counter can hold: 64 bits with a sign. Scripts get it as a string, so that no digit is lost.
struct Amount {
    qint64 value = 0;

    /// Parses an integer in its plain form, which is the only form that Redis counts with.
    static std::optional<Amount> from(const QByteArray& text);
};

Amount add(Context& context, const Layout& layout, const QByteArray& name, Amount by, Recipe recipe);
/// Returns a counter's value, which is 0 if it does not exist.
Amount get(Context& context, const Layout& layout, const QByteArray& name);

struct RaceTally {
    qint64 added = 0;
    qint64 counted = 0; ///< By how much the counter rose.
    LAB_RESULT_FIELDS(added, counted)
};

/// Runs `clients` clients at once, each of which adds 1 `each` times.
RaceTally race(Context& context, const Layout& layout, const QByteArray& name, int clients, qint64 each, Recipe recipe);

} // namespace lab::counters

namespace lab {

template <>
struct ValueSyntax<counters::Amount> {
    static constexpr const char* hint = "INTEGER";
    static counters::Amount parse(const QByteArray& text);
    static QByteArray format(counters::Amount amount) { return QByteArray::number(amount.value); }
};

} // namespace lab
