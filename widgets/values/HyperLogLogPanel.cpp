#include "widgets/values/HyperLogLogPanel.h"

#include "models/redis/Bytes.h"
#include "models/values/EditActions.h"
#include "widgets/common/Card.h"
#include "widgets/common/Controls.h"
#include "widgets/common/FigureTile.h"

namespace lab::values {

HyperLogLogPanel::HyperLogLogPanel(Feed& feed, const QByteArray& key) : m_read(feed, Lane::Reads, tr("Count"))
{
    auto* figure = new FigureTile(feed.server(), tr("Distinct items, about"));
    figure->setObjectName("distinctItems");
    auto* note = new Label({}, TextRole::Small, Tone::Muted);
    note->setWordWrap(true);
    QLineEdit* item = inputField("newItem", tr("Add an item"), "plus");
    item->setEnabled(feed.isWritable());
    QVBoxLayout* column = columnOf({figure, note, item});
    column->addStretch();
    setLayout(column);
    setFocusProxy(item);

    connect(item, &QLineEdit::returnPressed, this, [&feed, key, item] {
        if (!item->text().isEmpty())
            onSuccess(feed.perform(AddElement{{key, {}, {fromText(item->text())}}}), item, [item] { item->clear(); });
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
