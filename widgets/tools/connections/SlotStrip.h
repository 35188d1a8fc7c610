#pragma once

#include "models/server/OpenServer.h"

#include <QTimer>
#include <QWidget>

namespace lab {

/// A cluster's slots as a bar, with a pin for each key that the page shows. It is hidden on any other server.
class SlotStrip : public QWidget {
    Q_OBJECT

public:
    explicit SlotStrip(OpenServer& server, QWidget* parent = nullptr);

    void setKeys(const QByteArrayList& keys);
    /// Returns a sentence on where the first key lives, and over how many slots the keys are spread.
    QString caption() const;

    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void setMap(const SlotMap& map);
    void refresh();
    QString describeSlotOf(const QByteArray& key) const;
    QRectF bar() const;
    void paintRange(QPainter& painter, const SlotMap::Range& range, qsizetype master) const;
    void present();

    OpenServer& m_server;
    SlotMap m_slotMap;
    QByteArrayList m_keys;
    QTimer m_refreshTimer;
};

} // namespace lab
