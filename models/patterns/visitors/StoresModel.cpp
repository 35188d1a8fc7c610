#include "models/patterns/visitors/StoresModel.h"

#include "models/patterns/visitors/Counting.h"

namespace lab::visitors {
namespace {

/// Reads one store. It may have the wrong type, and a user may be allowed to count but not to measure.
StoreRow readStore(Context& context, const Layout& layout, Store store, const Days& days)
{
    StoreRow row{store};
    bool isCounted = false;
    try {
        row.count = count(context, layout, store, days);
        isCounted = true;
        row.bytes = memory(context, layout, store, days);
    } catch (const Failure& failure) {
        if (failure.kind() == Failure::Kind::WrongType || failure.kind() == Failure::Kind::Server)
            row.problem = failure.message();
        else if (!isCounted || failure.kind() != Failure::Kind::Denied)
            throw;
    }
    return row;
}

std::vector<StoreRow> judgedBySet(std::vector<StoreRow> rows)
{
    for (StoreRow& row : rows) {
        if (rows.front().count > 0 && rows.front().store <= Store::SortedSet)
            row.exact = rows.front().count;
    }
    return rows;
}

} // namespace

QString StoreRow::name() const
{
    return QStringList{Tr::tr("Set"), Tr::tr("Sorted set"), Tr::tr("Bitmap"), Tr::tr("HyperLogLog")}.at(
        static_cast<int>(store));
}

QString StoreRow::whatItTells() const
{
    return QStringList{Tr::tr("says who"), Tr::tr("says who and when"), Tr::tr("says who, by number"),
                       Tr::tr("cannot say who")}
        .at(static_cast<int>(store));
}

QString StoreRow::error() const
{
    if (!exact || (count == 0 && bytes.value_or(0) == 0)) // A store that is not kept makes no error.
        return {};
    if (count == *exact)
        return Tr::tr("no error");
    const double percent = 100.0 * static_cast<double>(std::abs(count - *exact)) / static_cast<double>(*exact);
    return (count > *exact ? Tr::tr("%1% too many") : Tr::tr("%1% too few")).arg(percent, 0, 'f', 2);
}

Days knownDays(Scope& scope, KeyCache& keyCache)
{
    constexpr qint64 mostKeys = 100'000;
    const Layout layout(scope.settings);
    return layout.daysAmong(keyCache.keys(scope.context.redis, layout.searched(), mostKeys).keys);
}

StoresModel::StoresModel(KeySubscription& subscription, QObject* parent)
    : RowsModel(parent), m_subscription(subscription),
      m_read(subscription, JobQueue::Scans, Tr::tr("Count and measure"))
{
    connect(&m_read, &LiveRead::failed, this, [this] {
        m_stored.clear();
        setExperiment(std::optional(m_experiment));
    });
}

void StoresModel::show(QDate from, QDate through)
{
    m_cause = Cause::Browsing;
    m_read.ask(
        [from, through, keyCache = m_subscription.keyCache()](Scope& scope) {
            const Layout layout(scope.settings);
            const Days days = within(knownDays(scope, *keyCache), from, through);
            std::vector<StoreRow> read;
            for (const Store store : layout.used())
                read.push_back(readStore(scope.context, layout, store, days));
            return judgedBySet(read);
        },
        [this](const std::vector<StoreRow>& read) {
            m_stored = read;
            if (!m_experiment)
                setRows(read, std::exchange(m_cause, Cause::Writes));
        });
}

void StoresModel::setExperiment(const std::optional<Measured>& measured)
{
    m_experiment = measured;
    std::vector<StoreRow> shown;
    for (size_t index = 0; measured && index < stores.size(); ++index)
        shown.push_back({stores[index], measured->counts.numbers[index].value_or(0), measured->bytes.numbers[index]});
    setRows(measured ? judgedBySet(shown) : m_stored, Cause::Browsing);
}

QVariant StoresModel::cell(const StoreRow& row, int /*column*/, int role) const
{
    if (role == Qt::DisplayRole)
        return row.name();
    if (role != Qt::AccessibleDescriptionRole)
        return {};
    if (!row.problem.isEmpty())
        return row.problem;
    return QStringList{grouped(row.count), row.error(), row.bytes ? sizeText(*row.bytes) : QString(), row.whatItTells()}
        .join("; ");
}

} // namespace lab::visitors
