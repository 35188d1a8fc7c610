#pragma once

#include "models/actions/ResultFields.h"
#include "models/base/ValueSyntax.h"
#include "models/programs/port/Relay.h"
#include "models/programs/run/Footprint.h"

#include <QCache>

namespace lab::programs {

/// Something that a reviewer would say about a program's commands.
struct Remark {
    enum class Kind { Pipeline, Keys, NoWatch, LateExpiry };

    Kind kind = Kind::Pipeline;
    QString text;
    QByteArray link; ///< Where to learn more, written as in a lesson: `race:lost-update` or `lesson:cache`.
    LAB_RESULT_FIELDS(kind, text, link)
};

/// Follows the commands of one run of a program, in flat memory, and finds what a reviewer would remark on.
class Review {
public:
    /// `client` is asked which keys a command uses.
    explicit Review(Client& client) : m_footprints(client) {}

    void follow(const RelayedCommand& relayed);
    /// Returns the remarks so far, with at most one for each kind and link.
    std::vector<Remark> remarks() const;

private:
    /// The last thing that the program did to a key.
    struct KeyUse {
        enum class Kind { Read, Lock, Counter };

        Kind kind = Kind::Read;
        QString line; ///< The command, for a remark.
        qint64 roundTrip = 0;
        qint64 transaction = 0; ///< The number of its MULTI among the program's, or 0 if it stood alone.
    };

    /// Round trips in a row, none of which seems to need the reply to another.
    struct Series {
        QString firstLine;
        bool writes = false;
        qint64 roundTrips = 0;
    };

    void followSeries(const RelayedCommand& relayed, const Footprint& footprint);
    void followWrite(const RelayedCommand& relayed, const QByteArray& key);
    void rememberUse(const RelayedCommand& relayed, const QByteArray& key, KeyUse::Kind kind);
    void remark(Remark::Kind kind, const QByteArray& link, const QString& text);

    static constexpr qsizetype mostKeys = 10'000;

    Footprints m_footprints;
    QCache<QByteArray, KeyUse> m_uses{mostKeys};
    std::vector<Remark> m_remarks;
    Command m_previous;
    Series m_series;
    Series m_longestSeries;
    qint64 m_roundTrips = 0;
    qint64 m_transactions = 0;
    std::optional<QByteArray> m_heldLock; ///< The key that the program has last claimed with NX, until it lets go.
};

} // namespace lab::programs

template <>
struct lab::ValueSyntax<lab::programs::Remark::Kind> : lab::ChoiceSyntax<lab::programs::Remark::Kind> {
    static constexpr const char* hint = "pipeline|keys|watch|expiry";
};
