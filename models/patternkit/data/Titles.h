#pragma once

#include "models/base/Bytes.h"
#include "models/base/Tr.h"

namespace lab {

/// Returns an action's title such as "Add 5 to ann", or "Take 5 from ann" for a negative amount.
inline QString titleOfAdding(const QByteArray& amount, const QByteArray& name)
{
    return amount.startsWith('-') ? Tr::tr("Take %1 from %2").arg(toText(amount.mid(1)), toShortText(name))
                                  : Tr::tr("Add %1 to %2").arg(toText(amount), toShortText(name));
}

} // namespace lab
