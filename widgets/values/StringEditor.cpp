#include "widgets/values/StringEditor.h"

#include "models/values/EditActions.h"
#include "models/values/Strings.h"
#include "widgets/common/Card.h"
#include "widgets/values/BitsPanel.h"
#include "widgets/values/HyperLogLogPanel.h"

namespace lab::values {

StringEditor::StringEditor(Feed& feed, const QByteArray& key)
    : TypeEditor(feed, key, KeyType::String), m_read(feed, Lane::Reads, tr("Read the value")),
      m_view(new ValueView(feed.server()))
{
    ValueView::Source source;
    source.save = [&feed, key](const QByteArray& bytes, const std::optional<QByteArray>& was) {
        return feed.perform(EditValue{{.key = key, .was = was}, bytes}, Origin::Form);
    };
    source.readPart = [this](qint64 offset) { readFrom(offset); };
    source.readAll = [key](Client& redis, const TakePiece& take) { streamString(redis, key, take); };
    source.ownView = [&feed, key](View view) -> QWidget* {
        if (view == View::Bits)
            return new BitsPanel(feed, key);
        return new HyperLogLogPanel(feed, key);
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
               [this](const std::optional<Excerpt>& value) {
                   if (value)
                       m_view->setValue(*value);
               });
}

} // namespace lab::values
