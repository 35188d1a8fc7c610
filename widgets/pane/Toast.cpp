#include "widgets/pane/Toast.h"

namespace lab {

Toast::Toast(Server& server, QWidget* page) : Notice(Closing::ByUser, page)
{
    setObjectName("toast");
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, [this] { say({}); });
    connect(&server, &Server::wrote, this, [this](const Trace& /*trace*/, Origin origin) {
        if (origin != Origin::Traffic && origin != Origin::Housekeeping && origin != Origin::Routine)
            say({});
    });
}

void Toast::announce(const QString& text, Tone tone, const Remedy& remedy)
{
    constexpr int readingMs = 12'000;
    say(text, tone, remedy);
    raise();
    if (tone == Tone::Danger || remedy.act)
        m_timer.stop();
    else
        m_timer.start(readingMs);
}

} // namespace lab
