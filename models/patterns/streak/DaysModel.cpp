#include "models/patterns/streak/DaysModel.h"

#include "models/patternkit/data/Bitmap.h"
#include "models/patterns/streak/Actions.h"

namespace lab::streak {
namespace {

Logins readLogins(Context& context, const Layout& layout, const QByteArray& user)
{
    constexpr std::ptrdiff_t mostRuns = 50;
    const Replies replies = context.redis.pipeline({bitsRead(layout, user), Command("STRLEN", layout.keys.key(user))});
    Logins logins{replies[0].toBytes(), runsIn(replies[0].toBytes(), layout.launch, context.today())};
    logins.outlastsTheCalendar = replies[1].toInteger() > logins.bytes.size();

    std::vector<Run>& runs = logins.runs.all;
    logins.last = runs.empty() ? QDate() : runs.back().from.addDays(runs.back().days - 1);
    const auto kept = runs.begin() + std::min(mostRuns, std::ssize(runs));
    std::partial_sort(runs.begin(), kept, runs.end(),
                      [](const Run& a, const Run& b) { return std::tie(b.days, a.from) < std::tie(a.days, b.from); });
    runs = {runs.begin(), kept};
    return logins;
}

} // namespace

DaysModel::DaysModel(KeySubscription& subscription, QObject* parent)
    : RowsModel(parent), m_subscription(subscription),
      m_read(subscription, JobQueue::Pictures, Tr::tr("Read the logins"))
{}

void DaysModel::showUser(const QByteArray& user)
{
    m_read.ask([user](Context& context, const Layout& layout) { return readLogins(context, layout, user); },
               [this, user](const Logins& logins) {
                   m_logins = logins;
                   fillYear(std::exchange(m_user, user) == user ? Cause::Writes : Cause::Browsing);
               });
}

void DaysModel::showYear(std::optional<int> year)
{
    m_year = year;
    if (year && !m_user.isEmpty())
        fillYear(Cause::Browsing);
}

void DaysModel::fillYear(Cause cause)
{
    const QDate today = QDate::currentDate();
    const QDate start = launch();
    if (!m_year) {
        const QDate last = m_logins.last.isValid() ? m_logins.last : today;
        m_year = std::max(start, std::min(last, today)).year();
    }
    std::vector<Day> days;
    for (QDate date(*m_year, 1, 1); date.year() == *m_year; date = date.addDays(1))
        days.push_back({date, start.daysTo(date), bitAt(m_logins.bytes, start.daysTo(date))});
    setRows(std::move(days), cause);
}

void DaysModel::toggleDay(qint64 offset)
{
    m_subscription.perform(MarkDay{m_user, launch().addDays(offset), !bitAt(m_logins.bytes, offset)});
}

Qt::ItemFlags DaysModel::flags(const QModelIndex& index) const
{
    return RowsModel::flags(index) | (index.isValid() ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

bool DaysModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::CheckStateRole || !index.isValid())
        return false;
    m_subscription.perform(MarkDay{m_user, at(index).date, value.toInt() == Qt::Checked});
    return true;
}

QVariant DaysModel::cell(const Day& day, int /*column*/, int role) const
{
    if (role == Qt::CheckStateRole)
        return static_cast<int>(day.on ? Qt::Checked : Qt::Unchecked);
    if (role != Qt::DisplayRole)
        return {};
    const QString date = QLocale().toString(day.date, Tr::tr("d MMMM"));
    return day.offset < 0 ? Tr::tr("%1 is before the launch").arg(date)
                          : Tr::tr("%1 is bit %2").arg(date).arg(day.offset);
}

} // namespace lab::streak
