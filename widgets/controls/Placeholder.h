#pragma once

#include "widgets/controls/Card.h"
#include "widgets/controls/Notice.h"

namespace lab {

/// Replaces a page's views while they have nothing to show, and says why and what the user can do.
class Placeholder : public Card {
    Q_OBJECT

public:
    struct Content {
        QString iconName;
        QString headline;
        QString explanation;
        QString detail;                     ///< Monospaced text, such as templates, keys or commands.
        std::vector<ButtonAction> remedies; ///< Up to three buttons, of which the first is the default.
        Tone tone = Tone::Muted;
    };

    explicit Placeholder(QWidget* parent = nullptr);

    void present(Content content);
    const Content& content() const { return m_content; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Content m_content;
    QWidget* m_iconRoom;
    Label* m_headline;
    Label* m_explanation;
    Label* m_detail;
    std::array<QPushButton*, 3> m_buttons{};
};

} // namespace lab
