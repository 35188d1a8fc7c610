#include "widgets/lessons/RecordDialog.h"

#include "widgets/controls/Card.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/ScriptEditor.h"

namespace lab {

RecordDialog::RecordDialog(const QByteArrayList& moves, bool addsToLesson, QWidget* parent)
    : QDialog(parent), m_title(inputField("stepTitle", tr("The step's title"))),
      m_lines(new ScriptEditor("recordedLines", tr("What you did"), 8)),
      m_record(textButton("record", addsToLesson ? tr("Add the step") : tr("Start a lesson…")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Record a step"));
    auto* about = new Label(
        moves.isEmpty() ? tr("You have not changed any data yet. Do that first, or type the step's solution here.")
                        : tr("This is what you have just done. It becomes the step's solution, and what it changes "
                             "becomes the goal."),
        TextRole::Body, Tone::Muted);
    about->setWordWrap(true);
    m_lines->setPlainText(QString::fromUtf8(moves.join('\n')));
    m_error->setObjectName("error");
    m_error->setWordWrap(true);
    QPushButton* cancel = textButton("cancel", tr("Cancel"));
    m_record->setDefault(true);
    QHBoxLayout* buttons = rowOf({cancel, m_record});
    buttons->insertStretch(0);
    QVBoxLayout* column = columnOf({about, m_title, m_lines, m_error}, 10);
    column->setContentsMargins(18, 16, 18, 16);
    column->addLayout(buttons);
    setLayout(column);
    setMinimumWidth(Theme(parent).px(560));

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_record, &QPushButton::clicked, this, [this] {
        m_error->setText(heading().isEmpty()
                             ? tr("The step needs a title.")
                             : (lines().isEmpty() ? tr("The step needs at least one line.") : QString()));
        if (m_error->text().isEmpty())
            emit submitted();
    });
}

QByteArray RecordDialog::heading() const
{
    return m_title->text().simplified().toUtf8();
}

QByteArrayList RecordDialog::lines() const
{
    QByteArrayList all = m_lines->lines();
    all.removeIf([](const QByteArray& line) { return line.trimmed().isEmpty(); });
    return all;
}

void RecordDialog::await(const Job* job)
{
    m_record->setEnabled(false);
    connect(job, &Job::finished, this, [this](const Outcome& outcome) {
        m_record->setEnabled(true);
        if (outcome.failure)
            m_error->setText(outcome.failure->message());
        else
            accept();
    });
}

} // namespace lab
