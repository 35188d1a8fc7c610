#include "widgets/pane/RosterPane.h"

#include "models/redis/Bytes.h"
#include "widgets/common/Controls.h"
#include "widgets/common/FigureTile.h"
#include "widgets/common/ScriptEditor.h"
#include "widgets/views/ListingTable.h"

#include <QLineEdit>
#include <QPushButton>

namespace lab {

RosterPane::RosterPane(Server& server, const Pattern& pattern, const Roster& roster)
    : Pane(server, pattern), m_rows(feed(), roster), m_count(addFigure("count", roster.counted)),
      m_lasting(addFigure("lasting", tr("Listed with no expiry"))), m_finder(searchField("find", tr("Find"))),
      m_table(new ListingTable(m_rows, roster.counted)), m_detail(new ScriptEditor("detail", tr("Value"), 4))
{
    setPurpose(roster.purpose);
    addControl(m_finder);
    setFinder(m_finder);
    for (const Roster::Gesture& gesture : roster.gestures) {
        m_buttons << writingButton(
            "gesture", {gesture.label, [this, gesture] { this->server().perform(gesture.on(*selected())); }});
        m_buttons.last()->setObjectName(QStringLiteral("gesture.%1").arg(m_buttons.size() - 1));
        addControl(m_buttons.last());
    }
    auto* limits = new Label(roster.limits, TextRole::Small, Tone::Muted);
    limits->setObjectName("limits");
    limits->setWordWrap(true);
    QList<int> stretched(roster.headings.size());
    std::iota(stretched.begin(), stretched.end(), 0);
    m_table->setStretchColumns(stretched);
    m_table->setEmptyText(tr("No name contains that."));
    auto* card = new Card;
    card->add(m_table, 1);
    card->add(limits);
    connect(&feed(), &Feed::layoutChanged, this,
            [this, limits] { limits->setText(this->pattern().roster(feed().settings())->limits); });
    setPicture(columnOf({card}), m_table);

    m_detail->setReadOnly(true);
    auto* value = new Card(tr("Value"));
    value->add(m_detail, 1);
    setSideCard(value, 1);
    setInvitation({tr("There are none at the moment"), tr("Each will show here with its time running out.")});

    offer(roster.parameter, [this](const QByteArray& name) { choose(name); });
    connect(m_finder, &QLineEdit::textChanged, this, [this](const QString& text) { m_rows.setFilter(fromText(text)); });
    connect(m_table, &ListingTable::selectedItemChanged, this, &RosterPane::showSelected);
}

const RosterRow* RosterPane::selected() const
{
    const QModelIndex index = m_rows.find(m_table->selectedItem());
    return index.isValid() ? &m_rows.at(index) : nullptr;
}

void RosterPane::choose(const QByteArray& name)
{
    m_wanted = name;
    m_table->selectItem(name);
}

void RosterPane::showSelected()
{
    const RosterRow* row = selected();
    for (QPushButton* button : std::as_const(m_buttons))
        button->setEnabled(row != nullptr && feed().isWritable());
    if (const QString detail = row != nullptr ? row->detail : QString(); detail != m_detail->toPlainText())
        m_detail->setPlainText(detail);
    if (row != nullptr)
        showKeys(row->keys);
}

Pane::Condition RosterPane::present()
{
    const bool isRead = m_rows.read().hasAnswered() && !m_rows.read().isBusy();
    // One that lies beyond the rows has to be searched for.
    if (m_wanted && isRead) {
        if (const QByteArray name = *std::exchange(m_wanted, {});
            selected() == nullptr && m_rows.total() > m_rows.rowCount())
            m_finder->setText(toText(name));
    }
    if (m_table->selectedItem().isEmpty() && !m_rows.rows().empty())
        m_table->selectItem(m_rows.rows().front().name);
    showSelected();

    Condition condition{&m_rows.read(), m_rows.total() == 0};
    Commands expiries;
    for (const RosterRow& row : m_rows.rows()) {
        if (!row.lifetime.ends)
            expiries.emplace_back("PTTL", row.keys.first());
        if (!row.problem.isEmpty())
            condition.problems << row.problem;
    }
    Commands scans;
    for (const KeyTemplate& keys : feed().settings().templatesOf(pattern().name))
        scans.push_back(scanCommand(keys.glob()));
    m_count->present(groupedAtLeast(m_rows.total(), m_rows.isCounted()), scans);
    m_lasting->present(grouped(std::ssize(expiries)), expiries);
    return condition;
}

bool RosterPane::reveal(const Command& write)
{
    const std::optional<KeyParts> parts = partsOf(write);
    if (parts)
        choose(parts->name);
    return parts.has_value();
}

} // namespace lab
