#pragma once

#include "models/tools/values/Rendering.h"
#include "widgets/theme/Theme.h"

#include <QAbstractScrollArea>

namespace lab::values {

/// A hex dump with as many bytes to a row as there is room for. It draws only the rows in sight.
class HexView : public QAbstractScrollArea {
    Q_OBJECT

public:
    HexView();

    void present(const ValueExcerpt& value);
    /// Returns a row as it is drawn: the offset, the bytes and their characters.
    QString rowText(int row) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }
    void changeEvent(QEvent* event) override;

private:
    static constexpr int hexMargin = 8;

    int offsetDigits() const;
    int rowHeight() const { return Theme(this).px(20); }
    void arrange();

    ValueExcerpt m_value;
    int m_bytesPerRow = 8;
};

} // namespace lab::values
