#pragma once

#include "models/teaching/lessons/GradesModel.h"

#include <QDialog>
#include <QSortFilterProxyModel>

namespace lab {

class RichTextView;
class Table;

/// Shows the grades of a class as a table, with the reason for the selected failure below it.
class GradesDialog : public QDialog {
    Q_OBJECT

public:
    /// `path` is the CSV file that has the same grades.
    GradesDialog(const GradingReport& report, const QString& path, QWidget* parent);

signals:
    /// `student` is the name in the answers, or else that of their file.
    void orderChosen(const lab::FailingOrder& order, const QString& student);

private:
    /// Returns the selected step if it has not passed, or else the first such step of its row, or null.
    const StepGrade* selectedFailure() const;
    void presentSelection();

    GradesModel m_grades;
    QSortFilterProxyModel m_sorted;
    Table* m_table;
    RichTextView* m_reason;
    QPushButton* m_openOrder;
};

} // namespace lab
