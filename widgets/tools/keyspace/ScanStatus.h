#pragma once

#include "models/tools/keyspace/KeyListing.h"
#include "widgets/controls/Label.h"

class QProgressBar;
class QPushButton;

namespace lab::keyspace {

/// The line under the list: how many keys there are, whether that is all, and a button to stop, go on or scan again.
class ScanStatus : public QWidget {
    Q_OBJECT

public:
    explicit ScanStatus(KeyListing& listing, QWidget* parent = nullptr);

private:
    void refresh();
    QString countText() const;

    KeyListing& m_listing;
    Label* m_text;
    QProgressBar* m_bar;
    QPushButton* m_stop;
    QPushButton* m_resume;
    QPushButton* m_rescan;
};

} // namespace lab::keyspace
