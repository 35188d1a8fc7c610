#pragma once

#include "models/server/LiveRead.h"
#include "widgets/controls/Label.h"
#include "widgets/tools/values/BitGrid.h"

class QLineEdit;
class QPushButton;

namespace lab::values {

/// A string as a bitmap: the grid, the number of set bits, and ways to get to one.
class BitsPanel : public QWidget {
    Q_OBJECT

public:
    BitsPanel(KeySubscription& subscription, QByteArray key);

private:
    void readAround(qint64 first, qint64 count);
    void goToTyped();
    void jump(bool forward);
    void toggle();
    void followCurrent();

    KeySubscription& m_subscription;
    QByteArray m_key;
    LiveRead m_window;
    LiveRead m_count;
    BitGrid* m_grid;
    QLineEdit* m_offset;
    Label* m_current;
    QPushButton* m_toggle;
};

} // namespace lab::values
