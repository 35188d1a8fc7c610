#include "widgets/controls/Prompt.h"

#include "models/base/Bytes.h"
#include "widgets/controls/BytesField.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Drafts.h"
#include "widgets/theme/Paint.h"

#include <QGridLayout>
#include <QKeyEvent>

namespace lab {

void Prompt::open(QWidget* host, const QRect& anchor, const Form& form)
{
    for (Prompt* other : host->findChildren<Prompt*>()) {
        rescueDrafts(*other);
        other->dismiss();
    }
    auto* prompt = new Prompt(host, anchor, form);
    prompt->place();
    prompt->show();
    const auto firstEmpty = std::find_if(prompt->m_fields.begin(), prompt->m_fields.end(),
                                         [](const QLineEdit* field) { return field->text().isEmpty(); });
    (firstEmpty != prompt->m_fields.end() ? *firstEmpty : prompt->m_fields.first())->setFocus(Qt::TabFocusReason);
}

void Prompt::openBelow(const QWidget& button, const Form& form)
{
    QWidget* host = button.parentWidget()->parentWidget();
    open(host, {button.mapTo(host, QPoint()), button.size()}, form);
}

Prompt::Prompt(QWidget* host, const QRect& anchor, const Form& form)
    : Card({}, host), m_anchor(anchor), m_submit(form.submit), m_error(new Label({}, TextRole::Small, Tone::Danger)),
      m_focusBefore(host->window()->focusWidget())
{
    setAccessibleName(form.title);
    add(new Label(form.title, TextRole::Strong));
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(10);
    grid->setColumnStretch(1, 1);
    for (const Field& field : form.fields) {
        QLineEdit* input = field.isSecret ? inputField("field", field.label) : new BytesField("field", field.label);
        input->setText(field.text);
        input->setPlaceholderText(field.hint);
        input->setEchoMode(field.isSecret ? QLineEdit::Password : QLineEdit::Normal);
        grid->addWidget(new Label(field.label, TextRole::Body, Tone::Muted), static_cast<int>(m_fields.size()), 0);
        grid->addWidget(input, static_cast<int>(m_fields.size()), 1);
        m_fields << input;
    }
    add(grid);
    m_error->setWordWrap(true);
    add(withName("error", m_error));
    m_error->hide();

    QPushButton* cancel = textButton("cancel", tr("Cancel"));
    QPushButton* accept = textButton("accept", form.verb);
    accept->setDefault(true);
    add(rowOf({spareRoom, cancel, accept}));
    connect(cancel, &QPushButton::clicked, this, &Prompt::dismiss);
    connect(accept, &QPushButton::clicked, this, &Prompt::submit);
}

void Prompt::submit()
{
    if (m_job)
        return;
    QByteArrayList values;
    for (const QLineEdit* field : std::as_const(m_fields))
        values << (field->echoMode() == QLineEdit::Password ? field->text().toUtf8() : fromText(field->text()));
    try {
        m_job = m_submit(values);
    } catch (const Failure& failure) {
        showError(failure.message());
        return;
    }
    if (!m_job) {
        dismiss();
        return;
    }
    for (QLineEdit* field : std::as_const(m_fields))
        ignoreDraftsIn(*field); // The text has been sent.
    connect(m_job, &Job::finished, this, [this](const Outcome& outcome) {
        m_job = nullptr;
        if (outcome.failure)
            showError(outcome.failure->message());
        else
            dismiss();
    });
}

void Prompt::showError(const QString& message)
{
    for (QLineEdit* field : std::as_const(m_fields))
        ignoreDraftsIn(*field, false);
    m_error->setText(message);
    m_error->show();
    place();
}

void Prompt::place()
{
    const int width = std::min(Theme(this).px(330), parentWidget()->width());
    layout()->activate();
    const int height = layout()->hasHeightForWidth() ? layout()->totalHeightForWidth(width) : sizeHint().height();
    const QRect room = parentWidget()->visibleRegion().boundingRect();
    const int x = std::max(room.left(), std::min(m_anchor.center().x() - width / 2, room.right() - width));
    const int y = std::max(room.top(), std::min(m_anchor.bottom() + 6, room.bottom() - height));
    setGeometry(x, y, width, height);
}

void Prompt::dismiss()
{
    if (m_focusBefore && isAncestorOf(window()->focusWidget()))
        m_focusBefore->setFocus();
    for (QLineEdit* field : std::as_const(m_fields))
        ignoreDraftsIn(*field);
    hide();
    deleteLater();
}

void Prompt::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool isOnCancel = focusWidget() != nullptr && focusWidget()->objectName() == "cancel";
    if (event->key() == Qt::Key_Escape || (isEnter && isOnCancel))
        dismiss();
    else if (isEnter)
        submit();
    else
        Card::keyPressEvent(event);
}

void Prompt::mousePressEvent(QMouseEvent* event)
{
    event->accept(); // The click must not reach the pane beneath.
}

void Prompt::paintEvent(QPaintEvent* /*event*/)
{
    const Colors& colors = Theme(this).colors();
    QPainter painter(this);
    drawBox(painter, rect(), 10, colors.card, colors.accentText, 1.5);
}

} // namespace lab
