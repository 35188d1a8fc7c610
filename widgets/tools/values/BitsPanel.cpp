#include "widgets/tools/values/BitsPanel.h"

#include "models/tools/values/EditActions.h"
#include "models/tools/values/Strings.h"
#include "widgets/controls/Card.h"
#include "widgets/controls/Drafts.h"

namespace lab::values {

BitsPanel::BitsPanel(KeySubscription& subscription, QByteArray key)
    : m_subscription(subscription), m_key(std::move(key))
{
    Label* count = withName("bitCount", new Label(tr("Counting…"), TextRole::Strong));
    ignoreDraftsIn(*m_offset);
    m_offset->setMaximumWidth(Theme(this).px(130));
    QPushButton* previous = iconButton("previousSetBit", "left", tr("Previous set bit"));
    QPushButton* next = iconButton("nextSetBit", "right", tr("Next set bit"));
    QHBoxLayout* top =
        rowOf({{count, 1}, m_offset, previous, new Label(tr("set bit"), TextRole::Small, Tone::Muted), next}, 2);
    setLayout(columnOf({top, {m_grid, 1}, rowOf({{m_current, 1}, m_toggle})}, 6));
    setFocusProxy(m_grid);

    connect(m_grid, &BitGrid::bytesWanted, this, &BitsPanel::readAround);
    connect(m_grid, &BitGrid::currentChanged, this, &BitsPanel::followCurrent);
    connect(m_grid, &BitGrid::toggleRequested, this, &BitsPanel::toggle);
    connect(m_toggle, &QPushButton::clicked, this, &BitsPanel::toggle);
    connect(m_offset, &QLineEdit::returnPressed, this, &BitsPanel::goToTyped);
    connect(previous, &QPushButton::clicked, this, [this] { goToSetBit(false); });
    connect(next, &QPushButton::clicked, this, [this] { goToSetBit(true); });
    connect(&m_bytesRead, &LiveRead::failed, this, [this] { m_current->setText(m_bytesRead.failure()->message()); });
    connect(&m_countRead, &LiveRead::failed, this, [this, count] { count->setText(m_countRead.failure()->message()); });
    m_countRead.ask([key = m_key](Scope& scope) { return countBits(scope.context.redis, key); },
                    [count](qint64 set) { count->setText(counted(set, tr("%1 bit set"), tr("%1 bits set"))); });
    followCurrent();
    readAround(0, 0);
}

void BitsPanel::readAround(qint64 first, qint64 count)
{
    constexpr qint64 margin = 1024;
    const qint64 start = std::max<qint64>(0, first - margin);
    const Commands reads{Command("GETRANGE", m_key, start, first + count + margin), Command("STRLEN", m_key)};
    m_bytesRead.ask([reads](Scope& scope) { return scope.context.redis.pipeline(reads); },
                    [this, start](const Replies& replies) {
                        m_grid->present({replies[0].toBytes(), replies[1].toInteger(), start});
                    });
}

void BitsPanel::goToTyped()
{
    m_subscription.attempt([this] {
        const auto offset =
            parseNamed<qint64>("offset", m_offset->text().remove(QLocale().groupSeparator()).trimmed().toUtf8());
        requireWithin("offset", offset, 0, m_grid->bitCount() - 1);
        m_grid->setCurrent(offset);
        m_grid->setFocus();
    });
}

void BitsPanel::goToSetBit(bool forward)
{
    const Job* job = m_subscription.server().read(
        JobQueue::Elsewhere, tr("Find a set bit"), [key = m_key, from = m_grid->current(), forward](Scope& scope) {
            Client& redis = scope.context.redis;
            return forward ? nextSetBit(redis, key, from + 1) : previousSetBit(redis, key, from - 1);
        });
    connect(job, &Job::finished, this, [this, forward](const Outcome& outcome) {
        if (outcome.failure)
            m_subscription.server().report(*outcome.failure);
        else if (const auto found = std::any_cast<std::optional<qint64>>(outcome.value))
            m_grid->setCurrent(*found);
        else
            m_current->setText(forward ? tr("No later bit is set") : tr("No earlier bit is set"));
    });
}

void BitsPanel::toggle()
{
    if (const std::optional<bool> on = m_grid->bit(m_grid->current()))
        m_subscription.perform(SetBit{m_key, m_grid->current(), !*on});
}

void BitsPanel::followCurrent()
{
    const qint64 offset = m_grid->current();
    const std::optional<bool> on = m_grid->bit(offset);
    m_current->setText(on ? tr("Bit %1 is %2").arg(grouped(offset), *on ? "1" : "0")
                          : tr("Bit %1").arg(grouped(offset)));
    m_grid->setAccessibleDescription(m_current->text());
    m_toggle->setText(on == true ? tr("Clear the bit") : tr("Set the bit"));
    m_toggle->setEnabled(on && m_subscription.isWritable());
}

} // namespace lab::values
