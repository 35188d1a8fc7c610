#include "widgets/patterns/org/OrgOutline.h"

#include "models/patterns/org/OrgModel.h"
#include "widgets/theme/Paint.h"
#include "widgets/views/CellDelegate.h"

#include <QMouseEvent>

namespace lab::org {
namespace {

class OutlineDelegate : public CellDelegate {
public:
    using CellDelegate::CellDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {CellDelegate::sizeHint(option, index).width(), Theme(option.widget).px(23)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme theme(option.widget);
        const bool lit = index.data(OrgModel::LitRole).toBool();
        QRect text = option.rect.adjusted(theme.px(4), -1, 0, -1);
        painter->save();
        paintBackground(*painter, option, index);
        const auto tone = static_cast<Tone>(index.data(ToneRole).toInt());
        if (tone != Tone::Normal) {
            drawIcon(*painter, QRect(text.left(), option.rect.top(), theme.px(13), text.height()),
                     tone == Tone::Danger ? "warning" : "person", theme.color(tone));
            text.setLeft(text.left() + theme.px(17));
        }
        drawLine(*painter, text, index.data().toString(), theme.font(lit ? TextRole::Strong : TextRole::Body),
                 theme.color(tone));
        painter->restore();
    }
};

} // namespace

OrgOutline::OrgOutline(QWidget* parent) : QTreeView(parent)
{
    setAccessibleName(tr("Org outline"));
    setItemDelegate(new OutlineDelegate(m_flashes, this));
    setFrameShape(QFrame::NoFrame);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setExpandsOnDoubleClick(false);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setContextMenuPolicy(Qt::CustomContextMenu);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(&m_flashes, &Flashes::changed, viewport(), qOverload<>(&QWidget::update));
}

void OrgOutline::setModel(QAbstractItemModel* model)
{
    QTreeView::setModel(model);
    m_flashes.follow(model);
    connect(model, &QAbstractItemModel::layoutChanged, this, [this, model] {
        constexpr int fewRoots = 20;
        if (!std::exchange(m_hasOpened, model->rowCount() > 0) && model->rowCount() <= fewRoots)
            expandToDepth(0);
    });
}

void OrgOutline::mousePressEvent(QMouseEvent* event)
{
    QTreeView::mousePressEvent(event);
    const QModelIndex index = indexAt(event->pos());
    m_dragged = event->button() == Qt::LeftButton && visualRect(index).contains(event->pos()) ? index : QModelIndex();
}

void OrgOutline::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_dragged.isValid())
        return;
    const QModelIndex under = indexAt(event->pos());
    const QModelIndex department = under.data(OrgModel::IsPersonRole).toBool() ? under.parent() : under;
    m_target = department == m_dragged || department == m_dragged.parent() ? QModelIndex() : department;
    viewport()->setCursor(m_target.isValid() ? Qt::ClosedHandCursor : Qt::ArrowCursor);
    viewport()->update();
    startAutoScroll();
}

void OrgOutline::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_dragged.isValid() && m_target.isValid())
        model()->moveRow(m_dragged.parent(), m_dragged.row(), m_target, 0);
    m_dragged = m_target = QModelIndex();
    stopAutoScroll();
    viewport()->unsetCursor();
    viewport()->update();
    QTreeView::mouseReleaseEvent(event);
}

void OrgOutline::keyPressEvent(QKeyEvent* event)
{
    if (!handleRowKey(*this, *event))
        QTreeView::keyPressEvent(event);
}

void OrgOutline::paintEvent(QPaintEvent* event)
{
    QTreeView::paintEvent(event);
    if (m_target.isValid()) {
        QPainter painter(viewport());
        drawBox(painter, visualRect(m_target), 5, {}, Theme(this).colors().ring, 2);
    }
}

} // namespace lab::org
