#pragma once

#include "models/redis/threads/Worker.h"
#include "widgets/controls/Card.h"

#include <QLineEdit>
#include <QPointer>

namespace lab {

/// A small form that floats over a pane. It stays, with what was typed, until its action has succeeded.
class Prompt : public Card {
    Q_OBJECT

public:
    struct Field {
        QString label;
        QString text;
        QString hint;
        bool isSecret = false; ///< Whether the text is masked, and taken as typed without reading escapes.
    };
    /// Takes each field's bytes and starts an action with Origin::Form. Returns its Job, or null if there is nothing to
    /// wait for. It may throw a Failure, which the prompt shows.
    using Submit = std::function<Job*(const QByteArrayList& values)>;

    struct Form {
        QString title;
        std::vector<Field> fields;
        QString verb; ///< The label of the button that submits.
        Submit submit;
    };

    /// Opens a prompt just below `anchor`, which is in the host's coordinates, and closes any other in `host`.
    static void open(QWidget* host, const QRect& anchor, const Form& form);
    /// Opens a prompt below a button of the top bar. The widget that holds the bar is the host.
    static void openBelow(const QWidget& button, const Form& form);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Prompt(QWidget* host, const QRect& anchor, const Form& form);
    void submit();
    void showError(const QString& message);
    void place();
    void dismiss();

    QRect m_anchor;
    Submit m_submit;
    QList<QLineEdit*> m_fields;
    Label* m_error;
    QPointer<QWidget> m_focusBefore;
    QPointer<Job> m_job;
};

} // namespace lab
