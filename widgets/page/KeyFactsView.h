#pragma once

#include "models/itemmodels/KeyFactsModel.h"
#include "widgets/views/Motion.h"

#include <QListView>

namespace lab {

/// The "In Redis" panel: each key with its type, length, expiry and the start of its value.
class KeyFactsView : public QListView {
    Q_OBJECT

public:
    explicit KeyFactsView(KeyFactsModel& model, QWidget* parent = nullptr);

    /// Sets how many keys the view usually shows, which decides its height and how much it says of each.
    void setUsualCount(int count);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// Emitted when the user asks to open a key in the key browser.
    void keyChosen(const QByteArray& key);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Delegate;

    Flashes m_flashes;
    int m_usualCount = 1;
};

} // namespace lab
