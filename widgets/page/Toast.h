#pragma once

#include "models/server/OpenServer.h"
#include "widgets/controls/Notice.h"

#include <QTimer>

namespace lab {

/// A page's passing message. It goes after a while, or with the user's next write; a failure or an offer waits for
/// that.
class Toast : public Notice {
    Q_OBJECT

public:
    Toast(OpenServer& server, QWidget* page);

    void announce(const QString& text, Tone tone, const Remedy& remedy);

private:
    QTimer m_timer;
    QString m_connectionTrouble; ///< what it said last of a lost connection
};

} // namespace lab
