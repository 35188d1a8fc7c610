#include "widgets/tools/values/StringEditor.h"

#include "models/tools/values/EditActions.h"
#include "models/tools/values/Strings.h"
#include "widgets/controls/Card.h"
#include "widgets/tools/values/BitsPanel.h"
#include "widgets/tools/values/HyperLogLogPanel.h"

namespace lab::values {

StringEditor::StringEditor(KeySubscription& subscription, const QByteArray& key)
    : TypeEditor(subscription, key, KeyType::String), m_read(subscription, JobQueue::Reads, tr("Read the value")),
      m_view(new ValueView(subscription.server()))
{
    ValueView::Source source;
    source.save = [&subscription, key](const QByteArray& bytes, const std::optional<QByteArray>& was) {
        return subscription.perform(EditValue{{.key = key, .was = was}, bytes}, Origin::Form);
    };
    source.readPart = [this](qint64 offset) { readFrom(offset); };
    source.readAll = [key](Client& redis, const TakePiece& take) { streamString(redis, key, take); };
    source.ownView = [&subscription, key](ValueFormat view) -> QWidget* {
        if (view == ValueFormat::Bits)
            return new BitsPanel(subscription, key);
        return new HyperLogLogPanel(subscription, key);
    };
    m_view->open(source);
    setLayout(columnOf({m_view}));
    setFocusProxy(m_view);
    connect(m_view, &ValueView::draftEnded, this, &TypeEditor::draftEnded);
    connect(&m_read, &LiveRead::failed, this, [this] { m_view->setAbsent(m_read.failure()->message(), Tone::Danger); });
    readFrom(0);
}

void StringEditor::readFrom(qint64 offset)
{
    m_read.ask([key = key(), offset](Scope& scope) { return readString(scope.context.redis, key, offset); },
               [this](const std::optional<ValueExcerpt>& value) {
                   if (value)
                       m_view->setValue(*value);
               });
}

} // namespace lab::values
