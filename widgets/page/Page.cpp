#include "widgets/page/Page.h"

#include "models/base/Bytes.h"
#include "models/base/Suggestion.h"
#include "models/base/ValueSyntax.h"

namespace lab {

void Page::select(const QByteArray& name, const QByteArray& value)
{
    if (!m_offered.contains(name))
        refuseUnknown(tr("the %1 pane cannot show %2").arg(objectName()), name, m_offered.keys());
    if (value.isEmpty())
        refuse(tr("%1: cannot be empty").arg(toText(name)));
    withNameInErrors(name, [&] { m_offered[name](value); });
}

void Page::setCurrentKeys(const QByteArrayList& keys)
{
    if (std::exchange(m_currentKeys, keys) != keys)
        emit currentKeysChanged();
}

} // namespace lab
