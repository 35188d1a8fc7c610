#include "widgets/lessons/GradesDialog.h"

#include "widgets/controls/Card.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Notice.h"
#include "widgets/richtext/RichTextView.h"
#include "widgets/views/Table.h"

#include <QHeaderView>

namespace lab {

GradesDialog::GradesDialog(const GradingReport& report, const QString& path, QWidget* parent)
    : QDialog(parent), m_grades(report), m_table(new Table(tr("Grades"))),
      m_reason(new RichTextView("gradeReason", tr("Why it failed"))),
      m_openOrder(textButton("openGradedOrder", tr("Open the failing order in the lab")))
{
    setWindowTitle(tr("Grades"));
    m_sorted.setSourceModel(&m_grades);
    m_sorted.setSortLocaleAware(true);
    m_table->setModel(&m_sorted);
    m_table->setEmptyText(tr("The folder has no answers."));
    m_table->horizontalHeader()->show();
    m_table->horizontalHeader()->setSectionsClickable(true);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(GradesModel::FileColumn, Qt::AscendingOrder);
    QList<int> stepColumns(report.stepTitles.size());
    std::iota(stepColumns.begin(), stepColumns.end(), int{GradesModel::FirstStepColumn});
    m_table->setStretchColumns(stepColumns);

    auto* summary = new Label(
        counted(report.graded, tr("One file is graded in %2."), tr("%1 files are graded in %2.")).replace("%2", path),
        TextRole::Body, Tone::Muted);
    auto* notRun = withName("notRun", new Notice(Notice::Closing::ByItself, this));
    if (report.notRun > 0)
        notRun->say(tr("A step that was not run counts neither as passed nor as failed, and is not in the total."),
                    Tone::Warning);
    QPushButton* close = textButton("closeGrades", tr("Close"));
    m_openOrder->setDefault(true);
    const Theme theme(parent);
    m_reason->setFixedHeight(theme.px(96));
    QVBoxLayout* column = columnOf({rowOf({new Label(tr("Grades"), TextRole::Heading), {summary, 1}}, 12),
                                    notRun,
                                    {cardWith(m_table), 1},
                                    cardWith(m_reason),
                                    rowOf({spareRoom, close, m_openOrder})},
                                   cardGap);
    column->setContentsMargins(18, 16, 18, 16);
    setLayout(column);
    const double width = 640 + 130.0 * static_cast<double>(stepColumns.size());
    resize(QSize(theme.px(width), theme.px(640)).boundedTo(parent->window()->size() - QSize(40, 60)));

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &GradesDialog::presentSelection);
    connect(m_openOrder, &QPushButton::clicked, this, [this] {
        if (const StepGrade* step = selectedFailure(); step != nullptr && step->failing) {
            accept();
            const Grade& grade = m_grades.gradeAt(m_sorted.mapToSource(m_table->currentIndex()));
            emit orderChosen(*step->failing, grade.name.isEmpty() ? grade.file : grade.name);
        }
    });
    const auto failed = std::find_if(report.grades.begin(), report.grades.end(),
                                     [](const Grade& grade) { return grade.count(Mark::Fail) > 0; });
    const auto row = failed == report.grades.end() ? 0 : failed - report.grades.begin();
    m_table->setCurrentIndex(m_sorted.mapFromSource(m_grades.index(static_cast<int>(row), 0)));
    m_table->setFocus();
    presentSelection();
}

const StepGrade* GradesDialog::selectedFailure() const
{
    const QModelIndex index = m_sorted.mapToSource(m_table->currentIndex());
    if (!index.isValid())
        return nullptr;
    if (const StepGrade* step = m_grades.stepAt(index); step != nullptr && step->result != Mark::Pass)
        return step;
    const std::vector<StepGrade>& steps = m_grades.gradeAt(index).steps;
    const auto first =
        std::find_if(steps.begin(), steps.end(), [](const StepGrade& step) { return step.result != Mark::Pass; });
    return first == steps.end() ? nullptr : &*first;
}

void GradesDialog::presentSelection()
{
    const StepGrade* step = selectedFailure();
    m_openOrder->setEnabled(step != nullptr && step->failing);
    m_reason->compose([this, step](RichTextWriter& writer) {
        const QModelIndex index = m_sorted.mapToSource(m_table->currentIndex());
        if (!index.isValid())
            return;
        const Grade& grade = m_grades.gradeAt(index);
        const QString who = grade.name.isEmpty() ? grade.file : grade.name;
        writer.heading(step != nullptr ? who + " · " + step->title : who);
        writer.note(step != nullptr ? step->reason : tr("Every step has passed."),
                    step != nullptr && step->result == Mark::Fail ? Tone::Danger : Tone::Normal);
        for (const QString& problem : grade.problems)
            writer.note(problem, Tone::Muted);
    });
}

} // namespace lab
