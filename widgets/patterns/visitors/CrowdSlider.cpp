#include "widgets/patterns/visitors/CrowdSlider.h"

#include "models/actions/Experiments.h"
#include "widgets/controls/Card.h"
#include "widgets/controls/Controls.h"

namespace lab::visitors {
namespace {

constexpr std::array<qint64, 6> crowds{0, 100, 1000, 10'000, 100'000, 1'000'000};

} // namespace

CrowdSlider::CrowdSlider(OpenServer& server, QWidget* parent) : QWidget(parent), m_server(server)
{
    m_slider->setObjectName("crowd");
    m_slider->setAccessibleName(tr("Simulated visitors"));
    m_slider->setToolTip(tr("Simulate so many visitors on a throwaway server"));
    m_slider->setRange(0, crowds.size() - 1);
    m_slider->setPageStep(1);
    m_slider->setTracking(false);
    m_slider->setFixedWidth(110);
    QPushButton* million = textButton("million", tr("Try a million"));
    million->setDefault(true);
    setLayout(rowOf({m_label, m_slider, million}));
    label(0);

    connect(m_slider, &QSlider::sliderMoved, this, &CrowdSlider::label);
    connect(m_slider, &QSlider::valueChanged, this, &CrowdSlider::simulate);
    connect(million, &QPushButton::clicked, this, [this] { m_slider->setValue(m_slider->maximum()); });
}

int CrowdSlider::positionOf(qint64 users)
{
    QByteArrayList stops;
    for (const qint64 crowd : crowds)
        stops << QByteArray::number(crowd);
    return static_cast<int>(parseChoice(QByteArray::number(users), stops));
}

void CrowdSlider::label(int position)
{
    m_label->setText(position == 0 ? tr("Simulate") : grouped(crowds.at(static_cast<size_t>(position))));
}

void CrowdSlider::simulate(int position)
{
    label(position);
    if (Job* earlier = std::exchange(m_job, nullptr))
        earlier->cancel();
    if (position == 0) {
        emit measured({});
        return;
    }

    const Measure experiment{{QDate::currentDate(), crowds.at(static_cast<size_t>(position))}};
    Job* job = m_job = m_server.perform(onScratchServer(lab::invoke(experiment)), Origin::Form);
    whenDone<Measured>(job, this, [this, job](const Measured& result) {
        if (job == m_job)
            emit measured(result);
    });
    connect(job, &Job::finished, this, [this, job](const Outcome& outcome) {
        if (job != m_job || !outcome.failure)
            return;
        m_server.report(*outcome.failure);
        stopSimulating();
    });
}

} // namespace lab::visitors
