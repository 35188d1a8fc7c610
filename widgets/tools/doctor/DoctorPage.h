#pragma once

#include "models/tools/doctor/ProblemsModel.h"
#include "widgets/controls/Card.h"
#include "widgets/controls/Controls.h"
#include "widgets/page/ReportPage.h"
#include "widgets/richtext/RichTextView.h"
#include "widgets/views/ListingTable.h"

namespace lab::doctor {

/// Lists the problems in the patterns' keys, and explains the selected one with its repairs.
class DoctorPage : public ReportPage {
    Q_OBJECT

public:
    explicit DoctorPage(OpenServer& server);

signals:
    void raceRequested(const QByteArray& race);
    void lessonRequested(const QByteArray& lesson);

protected:
    void start() override { m_model.check(); }
    LongRead& read() override { return m_model.read(); }
    ReportStatus present() override;

private:
    const Problem* selected() const;
    /// Returns false when read-only or offline, and in a lesson, which cannot record a repair as a script line.
    bool mayRepair() const;
    void showSelected();
    void offerRepairs(const Problem& problem);
    void offerRepairsOfKind(const Problem& problem);
    void showSkipped();
    /// Shows the plan's commands, and runs them if the user confirms.
    void preview(const Plan& plan, const QString& title);
    void applyRepairs(const Plan& plan, const QString& title);
    /// Damages a pattern's data on purpose, for the user to find the problem.
    void breakSomething();
    std::optional<Placeholder::Content> placeholderContent();

    ProblemsModel m_model;
    ListingTable* m_problems = new ListingTable(m_model, tr("Problems"));
    RichTextView* m_details = new RichTextView("story", tr("The problem"));
    QHBoxLayout* m_repairs = rowOf({});
    QPushButton* m_repairKind = textButton("repairKind", tr("Repair this kind"));
    QPushButton* m_showKey = textButton("showKey", tr("Show the key"));
    QPushButton* m_learn = textButton("learn", {});
    QPushButton* m_repairAll = textButton("repairAll", tr("Repair all…"));
    QPushButton* m_breakButton = textButton("break", tr("Break something"), "warning");
    Label* m_skipped = withName("skipped", new Label({}, TextRole::Body, Tone::Muted));
    QPushButton* m_checkAnyway = textButton("checkAnyway", tr("Check anyway"));
    std::optional<QByteArray> m_shown; ///< The identity of the problem that m_details explains.
};

} // namespace lab::doctor
