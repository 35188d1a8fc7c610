#pragma once

#include "models/server/OpenServer.h"
#include "widgets/controls/Label.h"

#include <QPointer>
#include <QProgressBar>

namespace lab {

/// Appears once a bulk action has run for a moment, with its progress and a button that cancels it.
class JobProgress : public QWidget {
    Q_OBJECT

public:
    explicit JobProgress(OpenServer& server, QWidget* parent = nullptr);

private:
    void follow(Job* job, const QString& title);

    Label* m_title = new Label({}, TextRole::Small, Tone::Muted);
    QProgressBar* m_bar = new QProgressBar;
    QPointer<Job> m_job;
};

} // namespace lab
