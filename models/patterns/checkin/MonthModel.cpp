#include "models/patterns/checkin/MonthModel.h"

#include "models/patternkit/data/Bitmap.h"
#include "models/patterns/checkin/Actions.h"

namespace lab::checkin {
namespace {

struct MonthAnswer {
    MonthSummary summary;
    MonthReads reads;
    QByteArray bytes; ///< The bytes of the bitmap, from the one that holds the first day.
    Layout layout;
};

} // namespace

MonthModel::MonthModel(KeySubscription& subscription, QObject* parent)
    : RowsModel(parent), m_subscription(subscription),
      m_read(subscription, JobQueue::Pictures, Tr::tr("Read the month"))
{}

void MonthModel::show(const QByteArray& user, Month month)
{
    m_read.ask(
        [user, month](Context& context, const Layout& layout) {
            const int firstByte = layout.offsetOf(month.first) / 8;
            return MonthAnswer{
                summarise(context, layout, user, month), monthReads(context, layout, user, month),
                context.redis.call("GETRANGE", layout.monthKey(user, month.first), firstByte, firstByte + 4).toBytes(),
                layout};
        },
        [this, user, month](const MonthAnswer& answer) {
            m_summary = answer.summary;
            m_reads = answer.reads;
            take(answer.layout, user, month, answer.bytes);
        });
}

void MonthModel::take(const Layout& layout, const QByteArray& user, Month month, const QByteArray& bytes)
{
    const int first = layout.offsetOf(month.first);
    const int start = first / 8 * 8;
    std::vector<Bit> bits;
    for (int offset = start; offset < (first + month.days() + 7) / 8 * 8; ++offset) {
        const bool isDay = offset >= first && offset < first + month.days();
        bits.push_back({offset, isDay ? month.first.addDays(offset - first) : QDate(), bitAt(bytes, offset - start),
                        (offset - start) / 8 < bytes.size(),
                        !isDay && offset >= layout.firstBit && offset < layout.endOf(month.first)});
    }
    const bool sameKey = m_user == user && m_month == month;
    m_user = user;
    m_month = month;
    setRows(std::move(bits), sameKey ? Cause::Writes : Cause::Browsing);
}

QModelIndex MonthModel::indexOf(QDate day) const
{
    const auto bit = std::find_if(rows().begin(), rows().end(), [&](const Bit& each) { return each.day == day; });
    return bit != rows().end() ? index(static_cast<int>(bit - rows().begin()), 0) : QModelIndex();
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
    m_subscription.perform(SetDay{m_user, at(index).day, value.toInt() == Qt::Checked});
    return true;
}

QVariant MonthModel::cell(const Bit& bit, int /*column*/, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        if (bit.isOtherMonths)
            return Tr::tr("bit %1 belongs to another month").arg(bit.offset);
        if (bit.offset == 0 && !bit.day.isValid())
            return Tr::tr("bit 0 is not used");
        return bit.day.isValid() ? Tr::tr("%1 is bit %2")
                                       .arg(QLocale().toString(bit.day, Tr::tr("d MMMM")), QString::number(bit.offset))
                                 : Tr::tr("bit %1 is past the end of the month").arg(bit.offset);
    case Qt::CheckStateRole:
        return static_cast<int>(bit.on ? Qt::Checked : Qt::Unchecked);
    case DayRole:
        return bit.day;
    case OffsetRole:
        return bit.offset;
    case StrayRole:
        return bit.on && !bit.day.isValid() && !bit.isOtherMonths;
    case StoredRole:
        return bit.stored;
    default:
        return {};
    }
}

} // namespace lab::checkin
