#pragma once

#include "widgets/controls/Label.h"

#include <QBoxLayout>
#include <QWidget>

namespace lab {

/// A rounded surface with a column of contents under an optional caption.
class Card : public QWidget {
    Q_OBJECT

public:
    explicit Card(const QString& caption = {}, QWidget* parent = nullptr);

    void setCaption(const QString& caption) { m_caption->setText(caption); }
    /// Returns the muted label after the caption, which takes the spare room of that row.
    Label& hint() const { return *m_hint; }
    /// Adds a widget at the right end of the caption's row.
    void addToHeader(QWidget* widget) { m_header->addWidget(widget); }
    void add(QWidget* widget, int stretch = 0) { m_column->addWidget(widget, stretch); }
    void add(QLayout* layout) { m_column->addLayout(layout); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Label* m_caption;
    Label* m_hint;
    QVBoxLayout* m_column;
    QHBoxLayout* m_header;
};

/// Returns a card that `content` fills.
Card* cardWith(QWidget* content, const QString& caption = {});

/// A widget or a nested layout for rowOf() and columnOf(), with its stretch factor: `rowOf({{label, 1}, button})`.
struct BoxItem {
    BoxItem() = default;
    BoxItem(QWidget* widget, int stretch = 0) : widget(widget), stretch(stretch) {}
    BoxItem(QLayout* layout, int stretch = 0) : layout(layout), stretch(stretch) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
};
/// An empty item that takes the spare room, as QBoxLayout::addStretch() adds.
inline constexpr BoxItem spareRoom;

/// Returns a horizontal layout with no margins.
QHBoxLayout* rowOf(std::initializer_list<BoxItem> items, int spacing = 8);
/// Returns a vertical layout with no margins.
QVBoxLayout* columnOf(std::initializer_list<BoxItem> items, int spacing = 8);

/// Returns a new plain widget that has this layout.
QWidget* widgetWith(QLayout* layout);

/// The gap between cards.
constexpr int cardGap = 10;

} // namespace lab
