#include "widgets/shell/JobProgress.h"

#include "widgets/controls/Card.h"
#include "widgets/controls/Controls.h"

namespace lab {

JobProgress::JobProgress(OpenServer& server, QWidget* parent) : QWidget(parent)
{
    QPushButton* cancel = iconButton("cancelJob", "stop", tr("Cancel"));
    m_bar->setRange(0, 1000);
    m_bar->setFixedWidth(90);
    setLayout(rowOf({m_title, m_bar, cancel}, 6));
    hide();
    connect(cancel, &QPushButton::clicked, this, [this] {
        if (m_job)
            m_job->cancel();
    });
    connect(&server, &OpenServer::bulkStarted, this, &JobProgress::follow);
    for (auto job = server.bulkJobs().begin(); job != server.bulkJobs().end(); ++job)
        follow(job.key(), *job);
}

void JobProgress::follow(Job* job, const QString& title)
{
    connect(job, &Job::progressed, this, [this, job, title](qint64 done, qint64 total) {
        m_job = job;
        m_title->setText(title);
        m_bar->setAccessibleName(title);
        m_bar->setValue(static_cast<int>(done * m_bar->maximum() / std::max<qint64>(1, total)));
        show();
    });
    connect(job, &Job::finished, this, &QWidget::hide);
    connect(job, &QObject::destroyed, this, [this] { setVisible(isVisible() && m_job); });
}

} // namespace lab
