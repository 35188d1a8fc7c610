#pragma once

#include "models/server/OpenServer.h"
#include "widgets/controls/Notice.h"

#include <QTimer>

namespace lab {

/// A page's passing message. It goes with the user's next write, or after a while unless it is a failure or an offer.
class Toast : public Notice {
    Q_OBJECT

public:
    Toast(OpenServer& server, QWidget* page);

    void announce(const QString& text, Tone tone, const ButtonAction& remedy);
    /// Covers the page's title, which can best be spared, and also its `controls` if there is too little room beside
    /// them.
    void place(const QLayout& controls, int leastHeight = 0);

private:
    QTimer m_timer;
    QString m_connectionTrouble; ///< The last message about a lost connection.
};

} // namespace lab
