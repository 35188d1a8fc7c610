#include "models/teaching/lessons/GradesModel.h"

#include "models/itemmodels/Roles.h"

namespace lab {

const StepGrade* GradesModel::stepAt(const QModelIndex& index) const
{
    const bool isStep = index.column() >= FirstStepColumn && index.column() < totalColumn();
    return isStep ? &gradeAt(index).steps[static_cast<size_t>(index.column() - FirstStepColumn)] : nullptr;
}

int GradesModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_report.grades.size());
}

QVariant GradesModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    const Grade& grade = gradeAt(index);
    if (const StepGrade* step = stepAt(index)) {
        const auto mark = static_cast<qsizetype>(step->result);
        if (role == ToneRole)
            return static_cast<int>(QList<Tone>{Tone::Normal, Tone::Danger, Tone::Muted}[mark]);
        if (role == Qt::DisplayRole)
            return QStringList{tr("pass"), tr("fail"), tr("not run")}[mark];
        return role == Qt::ToolTipRole ? step->reason : QVariant();
    }
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    return index.column() == totalColumn()
               ? QVariant(grade.total())
               : QVariant(QStringList{grade.file, grade.name, grade.number}[index.column()]);
}

QVariant GradesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>((section == totalColumn() ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    const QStringList headings =
        QStringList{tr("File"), tr("Name"), tr("Student number")} + m_report.stepTitles + QStringList{tr("Total")};
    if (role == Qt::ToolTipRole) // A step's title may not fit its column. A tool tip takes markup.
        return QString("<qt>" + headings.value(section).toHtmlEscaped());
    return role == Qt::DisplayRole ? headings.value(section) : QVariant();
}

} // namespace lab
