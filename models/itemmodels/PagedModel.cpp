#include "models/itemmodels/PagedModel.h"

namespace lab {
namespace {

/// Rows that are held on each side of those in sight.
constexpr qint64 windowMargin = 100;

} // namespace

PagedModel::PagedModel(KeySubscription& subscription, const QString& title, QObject* parent)
    : QAbstractTableModel(parent), m_subscription(subscription),
      m_read(subscription, subscription.hasPattern() ? JobQueue::Pictures : JobQueue::Reads, title)
{}

void PagedModel::scrollTo(qint64 top)
{
    applyUpdate(m_total, m_offset, top - m_top, [] {});
}

void PagedModel::setRowsInSight(int count)
{
    const int before = std::exchange(m_rowsInSight, count);
    // A row may be located before the view has its size.
    const bool losesLocated = m_locatedAt >= m_top + count && m_locatedAt < m_top + before;
    if (before != count)
        scrollTo(losesLocated ? m_locatedAt - count / 2 : m_top);
}

void PagedModel::pin(const std::optional<QByteArray>& identity)
{
    if (std::exchange(m_pinned, identity) && !identity)
        m_read.again(); // the row may no longer belong here
}

void PagedModel::locate(const QByteArray& identity)
{
    const Job* job = m_subscription.server().read(JobQueue::Reads, tr("Find"),
                                                  [find = locator(identity)](Scope& scope) { return find(scope); });
    connect(job, &Job::finished, this, [this, identity](const Outcome& outcome) {
        if (outcome.failure) {
            m_subscription.server().report(*outcome.failure);
            return;
        }
        const auto position = std::any_cast<std::optional<qint64>>(outcome.value);
        if (!position) {
            emit notFound(identity);
            return;
        }
        m_locatedAt = *position;
        m_total = std::max(m_total, *position + 1);
        if (*position < m_top || *position >= m_top + m_rowsInSight)
            scrollTo(*position - m_rowsInSight / 2);
        emit located(identity);
    });
}

void PagedModel::restart(std::optional<qint64> position)
{
    m_locatedAt = position.value_or(-1);
    m_total = position ? std::max(m_total, *position + 1) : 0;
    m_top = std::max<qint64>(0, position.value_or(0) - m_rowsInSight / 2);
    m_askedOffset = std::max<qint64>(0, m_top - windowMargin);
    m_askedCount = m_rowsInSight + 2 * windowMargin;
    moveWindow(m_askedOffset, m_askedCount);
}

void PagedModel::applyUpdate(qint64 total, qint64 offset, qint64 shift, const std::function<void()>& replaceRows)
{
    emit aboutToUpdate();
    m_total = total;
    m_offset = offset;
    m_top = std::clamp<qint64>(m_top + shift, 0, std::max<qint64>(0, total - m_rowsInSight));
    replaceRows();
    emit updated();
    keepWindowAroundTop();
}

void PagedModel::keepWindowAroundTop()
{
    const bool roomAbove = m_askedOffset == 0 || m_top - m_askedOffset >= windowMargin / 2;
    const bool roomBelow = m_askedOffset + m_askedCount - (m_top + m_rowsInSight) >= windowMargin / 2;
    if (m_askedCount == 0 || (roomAbove && roomBelow))
        return;
    m_askedOffset = std::max<qint64>(0, m_top - windowMargin);
    m_askedCount = m_rowsInSight + 2 * windowMargin;
    moveWindow(m_askedOffset, m_askedCount);
}

} // namespace lab
