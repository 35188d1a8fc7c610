#include "widgets/tools/keyspace/ScanStatus.h"

#include "models/base/Tr.h"
#include "widgets/controls/Card.h"

namespace lab::keyspace {

ScanStatus::ScanStatus(KeyListing& listing, QWidget* parent) : QWidget(parent), m_listing(listing)
{
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_bar->setAccessibleName(tr("Progress of the scan"));
    m_bar->setFixedWidth(64);
    m_resume->setFlat(true);
    setLayout(rowOf({{m_text, 1}, m_bar, m_resume, m_stop, m_rescan}, 4));
    layout()->setContentsMargins(6, 0, 0, 0);
    connect(m_stop, &QPushButton::clicked, &listing, &KeyListing::stop);
    connect(m_resume, &QPushButton::clicked, &listing, &KeyListing::resume);
    connect(m_rescan, &QPushButton::clicked, &listing, &KeyListing::rescan);
    connect(&listing, &KeyListing::changed, this, &ScanStatus::refresh);
    refresh();
}

QString ScanStatus::countText() const
{
    const qint64 count = m_listing.keys().size();
    if (!m_listing.isComplete())
        return count == 0 ? QString() : counted(count, tr("%1 key so far"), tr("%1 keys so far"));
    const std::optional<qint64> all = m_listing.scan().databaseSize;
    if (m_listing.filter().isEmpty() || !all || *all < count)
        return counted(count, tr("%1 key"), tr("%1 keys"));
    return counted(*all, tr("%2 of %1 key"), tr("%2 of %1 keys")).replace("%2", grouped(count));
}

void ScanStatus::refresh()
{
    // A short pass behind the list is not worth a flicker, least of all once a second.
    constexpr std::chrono::milliseconds noticeable{150};
    using Phase = KeyListing::Phase;
    const KeyScan& scan = m_listing.scan();
    const Phase phase = m_listing.phase();
    const bool isScanning = phase == Phase::Scanning && (!scan.earlier || scan.spent > noticeable);
    const bool isHalted = phase == Phase::Stopped || phase == Phase::Failed;

    QStringList parts{countText()};
    if (isScanning)
        parts << (scan.earlier ? tr("checking…") : tr("scanning…"));
    else if (isHalted)
        parts << (phase == Phase::Stopped ? tr("stopped") : tr("the scan failed"));
    else if (m_listing.isFrozen())
        parts << tr("new keys show after a rescan");
    parts.removeAll(QString());
    QString text = parts.join(" · ");
    text[0] = text[0].toUpper();
    m_text->setText(text);

    m_bar->setValue(static_cast<int>(100 * scan.share().value_or(0)));
    m_bar->setVisible((isScanning || phase == Phase::Stopped) && scan.share());
    m_stop->setVisible(isScanning);
    m_rescan->setVisible(!isScanning);
    m_resume->setVisible(isHalted);
}

} // namespace lab::keyspace
