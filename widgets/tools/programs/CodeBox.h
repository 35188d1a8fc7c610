#pragma once

#include "widgets/controls/Label.h"

namespace lab::programs {

/// A tinted box with a caption and a few monospaced lines.
class CodeBox : public QWidget {
    Q_OBJECT

public:
    /// `button`, if there is one, stands at the end of the caption's row.
    explicit CodeBox(Tone tone, QWidget* button = nullptr);

    /// `hint` stands beside the caption.
    void present(const QString& caption, const QString& code, const QString& hint = {});
    QString code() const { return m_code->text(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone;
    Label* m_caption;
    Label* m_hint = new Label({}, TextRole::Small, Tone::Muted);
    Label* m_code = new Label({}, TextRole::MonoSmall);
};

} // namespace lab::programs
