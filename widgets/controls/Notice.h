#pragma once

#include "widgets/controls/Label.h"

#include <QPushButton>

namespace lab {

/// Something to press, with what it does.
struct Remedy {
    QString label;
    std::function<void()> act;
};

/// A widget that shows passing messages on behalf of the widgets inside it.
class Announcer {
public:
    virtual ~Announcer() = default;
    virtual void announce(const QString& text, Tone tone, const Remedy& remedy = {}) = 0;
};

/// A tinted strip with a message; hidden while it has none.
class Notice : public QWidget {
    Q_OBJECT

public:
    enum class Closing { ByItself, ByUser };

    explicit Notice(Closing closing, QWidget* parent = nullptr);

    /// An empty text hides it. Normal is the tone of good news.
    void say(const QString& text, Tone tone = Tone::Accent, const Remedy& remedy = {});
    QString text() const { return m_label->text(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Label* m_label;
    QPushButton* m_button;
    Tone m_tone = Tone::Accent;
    Remedy m_remedy;
};

} // namespace lab
