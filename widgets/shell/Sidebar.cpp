#include "widgets/shell/Sidebar.h"

#include "models/patterns/Patterns.h"
#include "widgets/theme/Paint.h"
#include "widgets/theme/Theme.h"

#include <QStyledItemDelegate>

namespace lab {
namespace {

/// Null for a heading.
const Pattern* patternAt(const QModelIndex& index)
{
    const QByteArray name = index.data(IdentityRole).toByteArray();
    return name.isEmpty() ? nullptr : &patternNamed(name);
}

class SidebarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {0, Theme(option.widget).px(patternAt(index) != nullptr ? 30 : 33)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme theme(option.widget);
        const Colors& colors = theme.colors();
        const Pattern* pattern = patternAt(index);
        const QRectF row = option.rect.adjusted(8, 1, -8, -1);
        if (pattern == nullptr) {
            drawLine(*painter, row.adjusted(theme.px(10), theme.px(11), 0, 0), index.data().toString(),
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
                theme.color(pattern->type, pattern->bitmaps));
        drawLine(*painter, row.adjusted(theme.px(27), -1, 0, -1), pattern->title,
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
    viewport()->setAttribute(Qt::WA_Hover);

    QString family;
    for (const Pattern& pattern : patterns()) {
        if (std::exchange(family, pattern.family) != pattern.family)
            (new QListWidgetItem(family, this))->setFlags(Qt::NoItemFlags);
        (new QListWidgetItem(pattern.title, this))->setData(IdentityRole, pattern.name);
    }
    connect(this, &QListWidget::currentRowChanged, this, [this] {
        if (const Pattern* pattern = patternAt(currentIndex()))
            emit patternChosen(*pattern);
    });
}

void Sidebar::setCurrentPattern(const Pattern& pattern)
{
    for (int row = 0; row < count(); ++row) {
        if (item(row)->data(IdentityRole).toByteArray() == pattern.name)
            setCurrentRow(row);
    }
}

QSize Sidebar::sizeHint() const
{
    const Theme theme(this);
    double widest = 0;
    for (const Pattern& pattern : patterns())
        widest = std::max(widest, textWidth(pattern.title, theme.font(TextRole::Strong)));
    return {static_cast<int>(widest) + theme.px(38) + 16, 0};
}

} // namespace lab
