#pragma once

#include "models/patterns/visitors/Actions.h"
#include "models/server/OpenServer.h"
#include "widgets/controls/Label.h"

#include <QPointer>
#include <QSlider>

namespace lab::visitors {

/// Picks how many visitors to simulate, and measures on a scratch server what storing them costs.
class CrowdSlider : public QWidget {
    Q_OBJECT

public:
    explicit CrowdSlider(OpenServer& server, QWidget* parent = nullptr);

    /// Returns the slider's position for that many users. Throws a Failure if no position stands for that number.
    static int positionOf(qint64 users);
    void moveTo(int position) { m_slider->setValue(position); }
    void stopSimulating() { moveTo(0); }

signals:
    void measured(const std::optional<lab::visitors::Measured>& result);

private:
    void label(int position);
    void simulate(int position);

    OpenServer& m_server;
    QSlider* m_slider = new QSlider(Qt::Horizontal);
    Label* m_label = new Label({}, TextRole::Small, Tone::Muted);
    QPointer<Job> m_job;
};

} // namespace lab::visitors
