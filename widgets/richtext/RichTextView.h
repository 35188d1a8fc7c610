#pragma once

#include "widgets/richtext/RichTextWriter.h"

#include <QTextBrowser>

namespace lab {

/// Text to be read: prose, and code in tinted boxes. It loads nothing, and follows no link by itself.
class RichTextView : public QTextBrowser {
    Q_OBJECT

public:
    RichTextView(const char* name, const QString& accessibleName);

    /// Replaces the text, and keeps the place. `write` runs again when the theme changes.
    void compose(std::function<void(RichTextWriter&)> write);
    QVariant loadResource(int /*type*/, const QUrl& /*name*/) override { return {}; }
    QSize minimumSizeHint() const override { return {0, 40}; }

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void rewrite();
    void scrollToPlace(int top);
    void bringIntoSight();
    void paintGround(QPainter& painter) const;
    QRectF rectOf(const QTextBlock& block) const;

    std::function<void(RichTextWriter&)> m_write;
    std::optional<int> m_inSight;
};

} // namespace lab
