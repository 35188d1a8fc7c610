#include "widgets/shell/Sidebar.h"

#include "models/base/Suggestion.h"
#include "models/patternkit/descriptor/PatternRegistry.h"
#include "widgets/theme/Paint.h"
#include "widgets/theme/Theme.h"

#include <QStyledItemDelegate>

namespace lab {
namespace {

/// Returns the name of the row's page, or an empty array for a heading.
QByteArray paneAt(const QModelIndex& index)
{
    return index.data(IdentityRole).toByteArray();
}

QColor colorOfPane(const QByteArray& name, const Theme& theme)
{
    return namesOf(tools()).contains(name) ? theme.colors().muted
                                           : theme.color(patternNamed(name).type, patternNamed(name).bitmaps);
}

class SidebarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme theme(option.widget);
        return {0, theme.px(option.widget->height() < theme.px(790) ? 25 : (paneAt(index).isEmpty() ? 33 : 30))};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme theme(option.widget);
        const Colors& colors = theme.colors();
        const QRectF row = option.rect.adjusted(8, 1, -8, -1);
        if (paneAt(index).isEmpty()) {
            drawLine(*painter, row.adjusted(theme.px(10), row.height() - theme.px(20), 0, 0), index.data().toString(),
                     theme.font(TextRole::Caption), colors.muted);
            return;
        }
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool focused =
            option.state.testFlag(QStyle::State_HasFocus) && option.state.testFlag(QStyle::State_KeyboardFocusChange);
        if (selected || option.state.testFlag(QStyle::State_MouseOver))
            drawBox(*painter, row, 8, selected ? colors.accentSoft : colors.well,
                    focused ? colors.accentText : QColor());
        const double side = theme.px(8);
        drawBox(*painter, QRectF(row.left() + theme.px(10), row.center().y() - side / 2, side, side), 2.5,
                colorOfPane(paneAt(index), theme));
        drawLine(*painter, row.adjusted(theme.px(27), -1, 0, -1), index.data().toString(),
                 theme.font(selected ? TextRole::Strong : TextRole::Body), selected ? colors.accentText : colors.text);
    }
};

} // namespace

Sidebar::Sidebar(QWidget* parent) : QListWidget(parent)
{
    setAccessibleName(tr("Patterns"));
    setItemDelegate(new SidebarDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    setFocusPolicy(Qt::TabFocus);
    setResizeMode(Adjust);
    viewport()->setAttribute(Qt::WA_Hover);

    QString family;
    for (const Pattern& pattern : patterns()) {
        if (std::exchange(family, pattern.family) != pattern.family)
            (new QListWidgetItem(family, this))->setFlags(Qt::NoItemFlags);
        (new QListWidgetItem(pattern.title, this))->setData(IdentityRole, pattern.name);
    }
    (new QListWidgetItem(tr("Tools"), this))->setFlags(Qt::NoItemFlags);
    for (const Tool& tool : tools())
        (new QListWidgetItem(tool.title, this))->setData(IdentityRole, tool.name);
    connect(this, &QListWidget::currentRowChanged, this, [this] {
        if (const QByteArray name = paneAt(currentIndex()); !name.isEmpty())
            emit paneChosen(name);
    });
}

void Sidebar::setCurrentPane(const QByteArray& name)
{
    for (int row = 0; row < count(); ++row) {
        if (item(row)->data(IdentityRole).toByteArray() == name)
            setCurrentRow(row);
    }
}

void Sidebar::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    QPainter(viewport()).fillRect(viewport()->width() - 1, 0, 1, height(), Theme(this).colors().border);
}

QSize Sidebar::sizeHint() const
{
    const Theme theme(this);
    double widest = textWidth("Keyspace Lab", theme.font(TextRole::Heading)) - theme.px(10); // The brand stands above.
    for (const Pattern& pattern : patterns())
        widest = std::max(widest, textWidth(pattern.title, theme.font(TextRole::Strong)));
    return {static_cast<int>(widest) + theme.px(38) + 16, 0};
}

} // namespace lab
