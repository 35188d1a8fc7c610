#pragma once

#include "models/server/OpenServer.h"
#include "widgets/controls/Label.h"

#include <QDialog>

class QLineEdit;

namespace lab {

class ScriptEditor;

/// Asks for the title of a new lesson step, and lets the user edit `moves`, the script lines that will be its solution.
class RecordDialog : public QDialog {
    Q_OBJECT

public:
    /// `addsToLesson` tells whether the step joins the open lesson, or starts a new one.
    RecordDialog(const QByteArrayList& moves, bool addsToLesson, QWidget* parent);

    QByteArray heading() const;
    QByteArrayList lines() const;
    void warn(const QString& text) { m_error->setText(text); }
    /// Closes the dialog once the job has succeeded, or shows why it has failed.
    void await(const Job* job);

signals:
    void submitted();

private:
    QLineEdit* m_title;
    ScriptEditor* m_lines;
    Label* m_error = new Label({}, TextRole::Small, Tone::Danger);
    QPushButton* m_record;
};

} // namespace lab
