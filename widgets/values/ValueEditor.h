#pragma once

#include "models/server/Feed.h"

#include <QWidget>

namespace lab {

/// Shows and edits the value of one key, of any type.
class ValueEditor : public QWidget {
    Q_OBJECT
public:
    /// It reads while `lead` runs, which must watch the key.
    explicit ValueEditor(Feed& /*lead*/, QWidget* parent = nullptr) : QWidget(parent) {}
    /// Nothing for no key.
    void setKey(const std::optional<QByteArray>& /*key*/) {}
    bool isSettled() const { return true; }
    /// Whether text has been changed and not saved, which setKey() would lose.
    bool hasDraft() const { return false; }
};

} // namespace lab
