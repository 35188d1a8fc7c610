#pragma once

#include "models/itemmodels/NamesModel.h"

namespace lab {

/// A table with a row for each name (a user, a board) that occurs in a pattern's keys, up to `mostRows`.
template <class Row>
class ListingModel : public RowsModel<Row> {
public:
    static constexpr qint64 mostRows = 500;

    const LiveRead& read() const { return m_read; }
    /// Returns false if there are more names than the model lists.
    bool isComplete() const { return m_complete; }
    bool foundNone() const { return m_read.hasAnswered() && !m_read.failure() && this->rows().empty(); }
    /// Returns the command that finds the keys.
    Command source() const
    {
        return scanCommand(m_subscription.settings().templatesOf(m_subscription.pattern().name).front().glob());
    }

    /// Lists this name too, even if it lies beyond the limit.
    void include(const QByteArray& name)
    {
        if (std::exchange(m_included, name) != name && !this->find(name).isValid())
            ask();
    }

    const Row* rowNamed(const QByteArray& name) const
    {
        const QModelIndex index = this->find(name);
        return index.isValid() ? &this->at(index) : nullptr;
    }

protected:
    /// A function that returns a row for each of the names that is still there. It runs on another thread.
    using Reader = std::vector<Row> (*)(Scope& scope, const QByteArrayList& names);

    ListingModel(KeySubscription& subscription, const QString& title, Reader reader)
        : m_subscription(subscription), m_read(subscription, JobQueue::Scans, title), m_reader(reader)
    {
        ask();
    }

    KeySubscription& subscription() const { return m_subscription; }
    /// Receives each new set of rows.
    virtual void take(std::vector<Row> rows, Cause cause) { this->setRows(std::move(rows), cause); }

private:
    struct ListedRows {
        std::vector<Row> rows;
        bool complete = true;
    };

    void ask()
    {
        m_read.ask(
            [keyCache = m_subscription.keyCache(), pattern = m_subscription.pattern().name, reader = m_reader,
             included = m_included](Scope& scope) {
                // A proxy that cannot list keys still has the one that is named.
                if (!included.isEmpty() && scope.context.redis.greeting().isStrictProxy
                    && !scope.context.redis.has(Feature::Scanning))
                    return ListedRows{reader(scope, {included}), false};
                const FoundNames found = findNames(scope.context.redis, *keyCache, scope.settings.templatesOf(pattern),
                                                   NamesModel::mostKeys);
                QByteArrayList names;
                for (const NameRow& row : found.rows) {
                    if (names.size() < mostRows)
                        names << row.name;
                }
                const bool complete = found.complete && names.size() == std::ssize(found.rows);
                if (!complete && !included.isEmpty() && !names.contains(included))
                    names << included;
                return ListedRows{reader(scope, names), complete};
            },
            [this](const ListedRows& listing) {
                m_complete = listing.complete;
                take(listing.rows, std::exchange(m_cause, Cause::Writes));
            });
    }

    KeySubscription& m_subscription;
    LiveRead m_read;
    Reader m_reader;
    QByteArray m_included;
    bool m_complete = true;
    Cause m_cause = Cause::Browsing;
};

} // namespace lab
