#include "models/patterns/checkin/MonthModel.h"

#include "models/patterns/Bitmap.h"
#include "models/patterns/checkin/Actions.h"

namespace lab::checkin {
namespace {

struct MonthAnswer {
    MonthSummary summary;
    MonthReads reads;
    QByteArray bytes;
};

} // namespace

MonthModel::MonthModel(Feed& feed, QObject* parent)
    : RowsModel(parent), m_feed(feed), m_read(feed, Lane::Reads, Tr::tr("Read the month"))
{}

void MonthModel::show(const QByteArray& user, Month month)
{
    m_read.ask(
        [user, month](Scope& scope) {
            const Layout layout(scope.settings);
            return MonthAnswer{
                summarise(scope.context, layout, user, month), monthReads(scope.context, layout, user, month),
                scope.context.redis.call("GETRANGE", layout.monthKey(user, month.first), 0, 3).toBytes()};
        },
        [this, user, month](const MonthAnswer& answer) {
            m_summary = answer.summary;
            m_reads = answer.reads;
            take(user, month, answer.bytes);
        });
}

void MonthModel::take(const QByteArray& user, Month month, const QByteArray& bytes)
{
    std::vector<Bit> bits;
    for (int offset = 0; offset < bitCount; ++offset) {
        const bool stored = offset / 8 < bytes.size();
        const bool on = bitAt(bytes, offset);
        bits.push_back({offset, offset < month.days() ? month.day(offset + 1) : QDate(), on, stored});
    }
    const bool sameKey = std::exchange(m_user, user) == user && !rows().empty() && rows().front().day == month.first;
    setRows(std::move(bits), sameKey ? Cause::Writes : Cause::Browsing);
}

Qt::ItemFlags MonthModel::flags(const QModelIndex& index) const
{
    const bool checkable = index.isValid() && at(index).day.isValid();
    return RowsModel::flags(index) | (checkable ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

bool MonthModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
        return false;
    m_feed.perform(SetDay{m_user, at(index).day, value.toInt() == Qt::Checked});
    return true;
}

QVariant MonthModel::cell(const Bit& bit, int /*column*/, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        return bit.day.isValid() ? Tr::tr("%1 is bit %2")
                                       .arg(QLocale().toString(bit.day, Tr::tr("d MMMM")), QString::number(bit.offset))
                                 : Tr::tr("bit %1 is past the end of the month").arg(bit.offset);
    case Qt::CheckStateRole:
        return static_cast<int>(bit.on ? Qt::Checked : Qt::Unchecked);
    case DayRole:
        return bit.day;
    case StoredRole:
        return bit.stored;
    default:
        return {};
    }
}

} // namespace lab::checkin
