#pragma once

#include "models/patternkit/descriptor/Pattern.h"
#include "models/server/OpenServer.h"

#include <QTimer>

namespace lab {

/// Plays simulated users through a pattern's real actions.
class Traffic : public QObject {
    Q_OBJECT

public:
    explicit Traffic(OpenServer& server, QObject* parent = nullptr);

    /// Starts the traffic. It calls `focus` before each simulated action, to learn what the pane is showing.
    void play(const Pattern& pattern, std::function<Focus()> focus);
    void stop();
    bool isPlaying() const { return m_timer.isActive(); }
    void setStepsPerSecond(int steps) { m_timer.setInterval(1000 / steps); }

signals:
    void playingChanged(bool playing);

private:
    void step();

    OpenServer& m_server;
    const Pattern* m_pattern = nullptr;
    std::function<Focus()> m_focus;
    QTimer m_timer;
    bool m_isActionRunning = false;
};

} // namespace lab
