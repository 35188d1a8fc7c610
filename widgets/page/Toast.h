#pragma once

#include "models/server/OpenServer.h"
#include "widgets/controls/Notice.h"

#include <QTimer>

namespace lab {

/// A page's temporary message. It disappears at the user's next write, or after a while unless it reports a failure or
/// has a button.
class Toast : public Notice {
    Q_OBJECT

public:
    Toast(OpenServer& server, QWidget* page);

    void announce(const QString& text, Tone tone, const ButtonAction& remedy);
    /// Positions the toast over the page's title, and also over `controls` if there is too little room beside them.
    /// `leastHeight` is its minimum height in pixels.
    void place(const QLayout& controls, int leastHeight = 0);

private:
    QTimer m_timer;
    QString m_connectionTrouble; ///< The last message about a lost connection.
};

} // namespace lab
