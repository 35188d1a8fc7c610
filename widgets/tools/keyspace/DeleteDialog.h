#pragma once

#include "models/tools/keyspace/KeySelection.h"
#include "widgets/controls/Confirmation.h"

namespace lab::keyspace {

/// Asks before deleting several keys, and lists each of them.
class DeleteDialog : public Confirmation {
    Q_OBJECT

public:
    /// `caveat` says how the list may differ from what the user expects.
    DeleteDialog(const PickedKeys& keys, const QString& caveat, QWidget* parent);
};

} // namespace lab::keyspace
