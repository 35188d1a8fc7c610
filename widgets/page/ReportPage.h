#pragma once

#include "models/server/LongRead.h"
#include "widgets/controls/Placeholder.h"
#include "widgets/page/ToolPage.h"

class QProgressBar;
class QStackedWidget;

namespace lab {

/// A tool that goes through the whole database when it is shown or asked to, and then shows what it found.
class ReportPage : public ToolPage {
    Q_OBJECT

public:
    bool hasData() const override { return m_hasData; }
    bool isSettled() const override { return !m_isRunning && !m_isDue; }

protected:
    struct Standing {
        QString summary;
        /// What stands in place of the report, if anything does.
        std::optional<Placeholder::Content> substitute;
    };

    /// `again` is the label of the button that starts it anew.
    ReportPage(OpenServer& server, const QByteArray& name, QString again);

    virtual void start() = 0;
    virtual LongRead& read() = 0;
    /// Brings the report up to date, and says how things stand.
    virtual Standing present() = 0;

    /// Ends the constructor.
    void setReport(QLayout* report, QWidget* focus);
    void refresh();
    /// It starts anew now, or else when it is next shown and online.
    void outdate();

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void startIfDue();

    QString m_againText;
    QPushButton* m_again;
    Label* m_summary;
    QProgressBar* m_bar;
    Notice* m_banner;
    QStackedWidget* m_stack;
    Placeholder* m_placeholder;
    QWidget* m_report;
    bool m_isDue = true;
    bool m_isRunning = false;
    bool m_hasData = false;
    bool m_hasOfferedDemos = false;
    bool m_isLoadingDemos = false;
};

} // namespace lab
