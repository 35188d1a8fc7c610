#pragma once

#include "models/base/Bytes.h"
#include "models/base/NaturalOrder.h"
#include "models/itemmodels/NamesModel.h"
#include "models/patterns/visitors/Operations.h"

namespace lab::visitors {

/// Up to `mostRows` of one day's visitors, a row each.
class WhoModel : public RowsModel<NameRow> {
public:
    static constexpr qint64 mostRows = 1000;

    explicit WhoModel(KeySubscription& subscription)
        : m_read(subscription, JobQueue::Reads, Tr::tr("List the visitors"))
    {
        connect(&m_read, &LiveRead::failed, this, [this] {
            m_total = 0;
            setRows({}, Cause::Browsing);
        });
    }

    const LiveRead& read() const { return m_read; }
    qint64 total() const { return m_total; }

    void show(QDate day)
    {
        m_read.ask(
            [day](Context& context, const Layout& layout) {
                Visitors visitors = who(context, layout, day, mostRows);
                std::sort(visitors.users.begin(), visitors.users.end(), NaturalOrder());
                return visitors;
            },
            [this, day](const Visitors& visitors) {
                std::vector<NameRow> names;
                for (const QByteArray& user : visitors.users)
                    names.push_back({user});
                m_total = visitors.total;
                setRows(std::move(names), std::exchange(m_day, day) == day ? Cause::Writes : Cause::Browsing);
            });
    }

protected:
    QVariant cell(const NameRow& row, int /*column*/, int role) const override
    {
        if (role == MonospacedRole)
            return true;
        return role == Qt::DisplayRole ? QVariant(toShortText(row.name)) : QVariant();
    }

private:
    LiveRead m_read;
    QDate m_day;
    qint64 m_total = 0;
};

} // namespace lab::visitors
