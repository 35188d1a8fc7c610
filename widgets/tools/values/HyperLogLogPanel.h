#pragma once

#include "models/server/LiveRead.h"

#include <QWidget>

namespace lab::values {

/// Shows a HyperLogLog's count, with a field to add an item to it.
class HyperLogLogPanel : public QWidget {
    Q_OBJECT

public:
    HyperLogLogPanel(KeySubscription& subscription, const QByteArray& key);

private:
    LiveRead m_read;
};

} // namespace lab::values
