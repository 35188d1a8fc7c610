#pragma once

#include "models/itemmodels/EventLog.h"
#include "models/itemmodels/ListingModel.h"
#include "models/patterns/counters/Archive.h"

namespace lab::counters {

struct Counter {
    QByteArray name;
    StoredString stored;         ///< The key, which does not exist if only the last save has this counter.
    std::optional<qint64> saved; ///< The value in the last save.

    std::optional<qint64> value() const;
    /// Returns what a crash would lose. It is a double, as the difference may not fit into 64 bits.
    double unsaved() const;

    QByteArray identity() const { return name; }
    bool operator==(const Counter&) const = default;
};

/// The counters in Redis and those of the last save, with how each has risen lately.
class CountersModel : public ListingModel<Counter> {
public:
    /// The change of a counter between two readings.
    struct Rise {
        double time = 0; ///< In a ChartClock's seconds.
        double by = 0;
    };
    static constexpr double secondsKept = 20;

    explicit CountersModel(KeySubscription& subscription);

    /// Reads this counter's history along with the last save.
    void follow(const QByteArray& name);
    void add(const QModelIndex& index, qint64 by);
    void setRecipe(Recipe recipe) { m_recipe = recipe; }

    const LiveRead& savesRead() const { return m_saves; }
    const std::vector<SavedValue>& lastSave() const { return m_lastSave; }
    const std::vector<SavedValue>& history() const { return m_history; }
    const std::deque<Rise>& risesOf(const QByteArray& name) const;
    double now() const { return m_clock.now(); }

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

protected:
    QVariant cell(const Counter& counter, int column, int role) const override;
    void removeItem(const Counter& counter) override;
    void take(std::vector<Counter> rows, Cause cause) override;
    bool wasWritten(const Counter& before, const Counter& after) const override
    {
        return before.stored != after.stored;
    }

private:
    /// Rebuilds the rows from the counters in Redis and those of the last save.
    void merge(Cause cause);

    LiveRead m_saves;
    ChartClock m_clock;
    std::vector<Counter> m_inRedis;
    std::vector<SavedValue> m_lastSave;
    std::vector<SavedValue> m_history;
    std::map<QByteArray, EventLog<Rise>> m_rises;
    QSet<QByteArray> m_dismissed; ///< Counters that only the last save has, and whose tiles the user has deleted.
    bool m_wasPaused = false;     ///< Whether reading has paused, so that the next difference is not a Rise.
    Recipe m_recipe = Recipe::Safe;
};

/// Returns `a - b`, exact as far as a double can hold it.
double difference(qint64 a, qint64 b);

} // namespace lab::counters
