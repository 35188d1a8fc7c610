#pragma once

#include "models/server/KeySubscription.h"
#include "models/tools/keyspace/KeyScan.h"

#include <QElapsedTimer>
#include <QTimer>

namespace lab::keyspace {

/// The keys that pass a filter: filled as SCAN goes, and then kept up to date from the KeySubscription's notices. A
/// notice that anything may have changed neither empties the list nor interrupts a scan. It schedules another pass in
/// the background, during which the old list stays on show. There is a pause between such passes.
class KeyListing : public QObject {
    Q_OBJECT

public:
    enum class Phase { Scanning, Stopped, Failed, Ended };

    /// A database with more keys than this is not scanned again just because the server is polled.
    static constexpr qint64 mostKeysPolled = 50'000;

    explicit KeyListing(KeySubscription& subscription, QObject* parent = nullptr);

    const KeyFilter& filter() const { return m_scan.filter; }
    /// Starts again with an empty list, if the filter differs from the present one.
    void setFilter(const KeyFilter& filter);

    const KeyIndex& keys() const { return m_scan.keys(); }
    const KeyScan& scan() const { return m_scan; }
    Phase phase() const { return m_phase; }
    /// Returns whether a pass has come to its end, so that counts are more than lower bounds.
    bool isComplete() const { return m_scan.hasEnded || m_scan.earlier.has_value(); }
    /// Returns whether other clients' new keys appear only after rescan().
    bool isFrozen() const;
    /// Returns why the phase is Failed.
    const QString& problem() const { return m_problem; }
    /// Returns whether any ScanStep, under any filter, has finished.
    bool hasAnswered() const { return m_hasAnswered; }
    /// Returns whether no scan is running, and none that a write made necessary is waiting for its pause to end.
    bool isSettled() const;

    void stop();
    /// Continues the scan from where it stopped or failed.
    void resume();
    /// Starts another pass. A complete list stays on show until that pass ends.
    void rescan();
    /// Looks up these keys, and adds them to the list or removes them from it.
    void check(const QSet<QByteArray>& keys);

signals:
    /// Emitted when the keys or the phase have changed.
    void changed();

private:
    /// Why the list as a whole may be out of date. A later value takes precedence over an earlier one.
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
    QSet<QByteArray> m_unchecked; ///< The keys that the next step must look up.
    Staleness m_staleness = Staleness::None;
    bool m_countIsDue = true; ///< Whether the next step must read the database's size.
    bool m_hasAnswered = false;
    bool m_isStepping = false;
    Cancellation m_stopStep; ///< Ends the step that is under way early.
    quint64 m_pass = 0;      ///< The number of the present pass. A step of an older pass is dropped.
    QElapsedTimer m_age;     ///< The time since the first step under this filter.
    bool m_pausesAfterPass = false;
    QTimer m_pauseTimer;
};

} // namespace lab::keyspace
