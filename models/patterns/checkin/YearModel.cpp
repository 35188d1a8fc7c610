#include "models/patterns/checkin/YearModel.h"

#include "models/patterns/checkin/Operations.h"

namespace lab::checkin {
namespace {

std::vector<YearMonth> readYear(Context& context, const Layout& layout, const QByteArray& user, int year)
{
    std::vector<YearMonth> months;
    Commands reads;
    for (int number = 1; number <= 12; ++number) {
        months.push_back({{QDate(year, number, 1)}});
        reads.push_back(bitsRead(layout, user, months.back().month));
    }
    const Replies replies = context.redis.tryPipeline(reads);
    for (size_t index = 0; index < months.size(); ++index) {
        months[index].readable = !replies[index].isError();
        months[index].days = daysIn(replies[index][0].toInteger(), months[index].month);
    }
    return months;
}

} // namespace

YearModel::YearModel(KeySubscription& subscription, QObject* parent)
    : RowsModel(parent), m_read(subscription, JobQueue::Pictures, Tr::tr("Read the year"))
{}

void YearModel::show(const QByteArray& user, int year)
{
    m_read.ask([user, year](Context& context, const Layout& layout) { return readYear(context, layout, user, year); },
               [this](const std::vector<YearMonth>& months) { setRows(months, Cause::Browsing); });
}

QVariant YearModel::cell(const YearMonth& month, int /*column*/, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        return QLocale().standaloneMonthName(month.month.first.month(), QLocale::ShortFormat);
    case Qt::ToolTipRole:
        return month.readable ? counted(month.days.size(), Tr::tr("%1 day"), Tr::tr("%1 days"))
                              : Tr::tr("This month's key cannot be read.");
    case ToneRole:
        return static_cast<int>(month.readable ? Tone::Normal : Tone::Danger);
    case FirstDayRole:
        return month.month.first;
    case DaysRole:
        return QVariant::fromValue(month.days);
    default:
        return {};
    }
}

} // namespace lab::checkin
