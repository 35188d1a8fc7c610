#pragma once

#include "models/keyspace/KeySelection.h"

#include <QDialog>

namespace lab::keyspace {

/// Shows how many keys would be deleted, and each of them. It deletes itself once it has closed.
class DeleteDialog : public QDialog {
    Q_OBJECT

public:
    /// `caveat` says how the list may differ from what the user expects.
    DeleteDialog(const PickedKeys& keys, const QString& caveat, QWidget* parent);
};

} // namespace lab::keyspace
