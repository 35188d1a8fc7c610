#pragma once

#include "models/teaching/lessons/LessonActions.h"

#include <QAbstractTableModel>

namespace lab {

/// The grades of a class: a row for each file, with its name, student, steps and total.
class GradesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { FileColumn, NameColumn, NumberColumn, FirstStepColumn };

    explicit GradesModel(GradingReport report) : m_report(std::move(report)) {}

    const GradingReport& report() const { return m_report; }
    int totalColumn() const { return FirstStepColumn + static_cast<int>(m_report.stepTitles.size()); }
    const Grade& gradeAt(const QModelIndex& index) const { return m_report.grades[static_cast<size_t>(index.row())]; }
    /// Returns the step of a cell, or null for a cell of another column.
    const StepGrade* stepAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : totalColumn() + 1; }
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    GradingReport m_report;
};

} // namespace lab
