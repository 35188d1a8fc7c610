#pragma once

#include "models/server/LiveRead.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Label.h"
#include "widgets/tools/values/BitGrid.h"

namespace lab::values {

/// Shows a string as a bitmap: a BitGrid, the number of set bits, and controls to find and toggle a bit.
class BitsPanel : public QWidget {
    Q_OBJECT

public:
    BitsPanel(KeySubscription& subscription, QByteArray key);

private:
    void readAround(qint64 first, qint64 count);
    void goToTyped();
    void goToSetBit(bool forward);
    void toggle();
    void followCurrent();

    KeySubscription& m_subscription;
    QByteArray m_key;
    LiveRead m_bytesRead{m_subscription, JobQueue::Reads, tr("Read the bits")};
    LiveRead m_countRead{m_subscription, JobQueue::Elsewhere, tr("Count the bits")};
    BitGrid* m_grid = new BitGrid;
    QLineEdit* m_offset = inputField("bitOffset", tr("Go to offset"));
    Label* m_current = withName("currentBit", new Label({}, TextRole::Small, Tone::Muted));
    QPushButton* m_toggle = textButton("toggleBit", {});
};

} // namespace lab::values
