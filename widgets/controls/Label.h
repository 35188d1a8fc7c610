#pragma once

#include "widgets/theme/Theme.h"

#include <QLabel>

namespace lab {

/// Plain text in one of the theme's roles. Without word wrap it elides, and then has its text as a tool tip.
class Label : public QLabel {
    Q_OBJECT

public:
    explicit Label(const QString& text = {}, TextRole role = TextRole::Body, Tone tone = Tone::Normal,
                   QWidget* parent = nullptr);

    void setTone(Tone tone);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    TextRole m_role;
    Tone m_tone;
};

} // namespace lab
