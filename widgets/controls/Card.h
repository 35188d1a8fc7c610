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
    /// A muted sentence after the caption, which takes the spare room.
    Label& hint() const { return *m_hint; }
    /// At the right end of the caption's row.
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

/// A layout with no margins.
QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets, int spacing = 8);
QVBoxLayout* columnOf(std::initializer_list<QWidget*> widgets, int spacing = 8);

/// The gap between cards.
constexpr int cardGap = 10;

} // namespace lab
