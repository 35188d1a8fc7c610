#include "widgets/tools/values/HyperLogLogPanel.h"

#include "models/base/Bytes.h"
#include "models/tools/values/EditActions.h"
#include "widgets/controls/Card.h"
#include "widgets/controls/Controls.h"
#include "widgets/page/FigureTile.h"

namespace lab::values {

HyperLogLogPanel::HyperLogLogPanel(KeySubscription& subscription, const QByteArray& key)
    : m_read(subscription, JobQueue::Reads, tr("Count"))
{
    FigureTile* figure = withName("distinctItems", new FigureTile(subscription.server(), tr("Distinct items, about")));
    auto* note = new Label({}, TextRole::Small, Tone::Muted);
    note->setWordWrap(true);
    QLineEdit* item = inputField("newItem", tr("Add an item"), "plus");
    item->setEnabled(subscription.isWritable());
    setLayout(columnOf({figure, note, item, spareRoom}));
    setFocusProxy(item);

    connect(item, &QLineEdit::returnPressed, this, [&subscription, key, item] {
        if (!item->text().isEmpty())
            onSuccess(subscription.perform(AddElement{{key, {}, {fromText(item->text())}}}), item,
                      [item] { item->clear(); });
    });
    connect(&m_read, &LiveRead::failed, this, [this, figure, note] {
        figure->blank();
        note->setText(m_read.failure()->message());
    });
    const Command count("PFCOUNT", key);
    m_read.ask([count](Scope& scope) { return scope.context.redis.call(count).toInteger(); },
               [figure, note, count](qint64 items) {
                   figure->present(grouped(items), count);
                   note->setText(tr("A HyperLogLog estimates how many different items it has seen, with a standard "
                                    "error of 0.81%. It does not keep the items."));
               });
}

} // namespace lab::values
