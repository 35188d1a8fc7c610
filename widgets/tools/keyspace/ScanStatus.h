#pragma once

#include "models/tools/keyspace/KeyListing.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Label.h"

#include <QProgressBar>

namespace lab::keyspace {

/// The line below the key list, which counts the keys found and has buttons to stop, resume or repeat the scan.
class ScanStatus : public QWidget {
    Q_OBJECT

public:
    explicit ScanStatus(KeyListing& listing, QWidget* parent = nullptr);

private:
    void refresh();
    QString countText() const;

    KeyListing& m_listing;
    Label* m_text = withName("scanStatus", new Label({}, TextRole::Small, Tone::Muted));
    QProgressBar* m_bar = new QProgressBar;
    QPushButton* m_stop = iconButton("stopScan", "stop", tr("Stop the scan"));
    QPushButton* m_resume = textButton("resumeScan", tr("Continue"));
    QPushButton* m_rescan = iconButton("rescan", "key-rescan", tr("Scan again (Ctrl+R)"));
};

} // namespace lab::keyspace
