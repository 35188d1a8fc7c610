#pragma once

#include "models/server/KeySubscription.h"
#include "models/tools/keyspace/KeyScan.h"

#include <QElapsedTimer>
#include <QTimer>

namespace lab::keyspace {

/// The keys that pass a filter: filled as SCAN goes, and then kept up to date from the KeySubscription's notices.
///
/// A notice that anything may have changed neither empties the list nor interrupts a scan. It calls for one more pass
/// behind the list, and such passes rest in between.
class KeyListing : public QObject {
    Q_OBJECT

public:
    enum class Phase { Scanning, Stopped, Failed, Ended };

    /// A database with more keys is not scanned again just because the server is polled.
    static constexpr qint64 mostKeysPolled = 50'000;

    explicit KeyListing(KeySubscription& subscription, QObject* parent = nullptr);

    const KeyFilter& filter() const { return m_scan.filter; }
    /// Starts again with an empty list, if the filter is another.
    void setFilter(const KeyFilter& filter);

    const KeyIndex& keys() const { return m_scan.keys(); }
    const KeyScan& scan() const { return m_scan; }
    Phase phase() const { return m_phase; }
    /// Whether a pass has come to its end, so that counts are more than lower bounds.
    bool isComplete() const { return m_scan.hasEnded || m_scan.earlier.has_value(); }
    /// Whether other clients' new keys come only with rescan().
    bool isFrozen() const;
    /// Why it is Failed.
    const QString& problem() const { return m_problem; }
    /// Whether any step, under any filter, has come back.
    bool hasAnswered() const { return m_hasAnswered; }
    bool isSettled() const;

    void stop();
    /// Goes on from where it stopped or failed.
    void resume();
    /// Another pass, behind the list.
    void rescan();
    /// Looks whether these keys are there.
    void check(const QSet<QByteArray>& keys);

signals:
    /// The keys or the phase.
    void changed();

private:
    /// Why the list as a whole may be wrong; a later one weighs more.
    enum class Staleness { None, Polled, Written };

    void take(const Changes& changes);
    void begin(KeyScan scan);
    void beginRefreshPass();
    bool isDueForPass() const;
    void proceed();
    void finish(const ScanStep& step, const Outcome& outcome);

    KeySubscription& m_subscription;
    KeyScan m_scan;
    Phase m_phase = Phase::Scanning;
    QString m_problem;
    QSet<QByteArray> m_unchecked;
    Staleness m_staleness = Staleness::None;
    bool m_countIsDue = true;
    bool m_hasAnswered = false;
    bool m_isStepping = false;
    Cancellation m_stopStep; ///< of the step under way
    quint64 m_pass = 0;      ///< a step of an older one is dropped
    QElapsedTimer m_age;     ///< since the first step under this filter
    bool m_restsAfter = false;
    QTimer m_rest;
};

} // namespace lab::keyspace
