#include "widgets/views/PagedTable.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>

namespace lab {
namespace {

std::optional<QByteArray> itemAt(const QModelIndex& index)
{
    return PagedModel::itemIdentity(index.data(IdentityRole).toByteArray());
}

int clampedToInt(qint64 value)
{
    return static_cast<int>(std::clamp<qint64>(value, 0, std::numeric_limits<int>::max()));
}

} // namespace

PagedTable::PagedTable(PagedModel& model, const QString& accessibleName, QWidget* parent)
    : Table(accessibleName, parent), m_model(model), m_bar(new QScrollBar(Qt::Vertical, this))
{
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerItem);
    horizontalHeader()->show();
    Table::setModel(&model);
    m_bar->setObjectName("wholeScrollBar");
    m_bar->setAccessibleName(accessibleName);

    connect(&model, &PagedModel::aboutToUpdate, this, [this] {
        m_following = true;
        setAutoScroll(false);
    });
    connect(&model, &PagedModel::updated, this, &PagedTable::followModel);
    connect(&model, &PagedModel::located, this, [this](const QByteArray& item) { selectItem(item); });
    connect(m_bar, &QScrollBar::valueChanged, this, [this](int top) {
        if (!m_following)
            m_model.scrollTo(top);
    });
    // The keyboard scrolls the view itself.
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int row) {
        if (!m_following && !m_placing) {
            const qint64 top = m_model.offset() + row;
            QTimer::singleShot(0, this, [this, top] { m_model.scrollTo(top); });
        }
    });
}

void PagedTable::followModel()
{
    executeDelayedItemsLayout();
    updateGeometries();
    m_bar->setRange(0, clampedToInt(m_model.total() - m_bar->pageStep()));
    m_bar->setValue(clampedToInt(m_model.top()));
    m_bar->setVisible(m_bar->maximum() > 0);
    verticalScrollBar()->setValue(clampedToInt(m_model.top() - m_model.offset()));

    const std::optional<QByteArray> wanted = m_wantedPosition ? itemAt(indexOf(*m_wantedPosition)) : std::nullopt;
    const bool changed = wanted && std::exchange(m_selected, wanted) != wanted;
    if (wanted)
        m_wantedPosition.reset();
    followSelection();
    if (currentIndex().isValid())
        m_lastPosition = m_model.offset() + currentIndex().row();
    fitColumnsSoon();
    setAutoScroll(true);
    m_following = false;
    if (changed)
        emit selectedItemChanged();
}

QModelIndex PagedTable::indexOf(qint64 position) const
{
    const qint64 row = position - m_model.offset();
    return row < 0 ? QModelIndex() : m_model.index(clampedToInt(row), m_column);
}

void PagedTable::followSelection()
{
    const QModelIndexList found = m_selected && m_model.rowCount() > 0
                                      ? m_model.match(m_model.index(0, 0), IdentityRole,
                                                      PagedModel::rowIdentity(*m_selected), 1, Qt::MatchExactly)
                                      : QModelIndexList();
    if (found.isEmpty())
        selectionModel()->clear();
    else if (currentIndex().row() != found.first().row() || !selectionModel()->isSelected(found.first()))
        selectionModel()->setCurrentIndex(found.first().siblingAtColumn(m_column),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void PagedTable::selectItem(const std::optional<QByteArray>& item)
{
    recordSelection(item);
    m_model.scrollTo(m_model.top());
}

void PagedTable::goTo(qint64 position)
{
    m_wantedPosition = std::clamp<qint64>(position, 0, std::max<qint64>(0, m_model.total() - 1));
    const bool isInSight = *m_wantedPosition >= m_model.top() && *m_wantedPosition < m_model.top() + m_bar->pageStep();
    m_model.scrollTo(isInSight ? m_model.top() : *m_wantedPosition - m_bar->pageStep() / 2);
}

void PagedTable::recordSelection(const std::optional<QByteArray>& item)
{
    m_wantedPosition.reset();
    if (std::exchange(m_selected, item) != item)
        emit selectedItemChanged();
}

void PagedTable::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    Table::currentChanged(current, previous);
    if (m_following || !current.isValid())
        return;
    m_column = current.column();
    m_lastPosition = m_model.offset() + current.row();
    if (const std::optional<QByteArray> item = itemAt(current))
        recordSelection(item);
    else
        m_wantedPosition = m_model.offset() + current.row();
}

bool PagedTable::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event)
{
    const bool handled = Table::edit(index, trigger, event);
    if (handled && state() == EditingState) {
        m_model.pin(index.data(IdentityRole).toByteArray());
        m_bar->setEnabled(false); // Scrolling away would take the row from under the editor.
    }
    return handled;
}

void PagedTable::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint)
{
    m_model.pin({});
    m_bar->setEnabled(true);
    Table::closeEditor(editor, hint);
}

QModelIndex PagedTable::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    if (currentIndex().isValid())
        return Table::moveCursor(action, modifiers);
    // The selected item has gone or is far away: go on from where it was, or from what is in sight.
    const qint64 last = std::min(m_model.total(), m_model.top() + m_bar->pageStep()) - 1;
    return indexOf(std::max(m_model.top(), std::min(m_lastPosition, last)));
}

void PagedTable::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)
        goTo(event->key() == Qt::Key_Home ? 0 : m_model.total());
    else
        Table::keyPressEvent(event);
}

void PagedTable::wheelEvent(QWheelEvent* event)
{
    QCoreApplication::sendEvent(m_bar, event);
}

void PagedTable::updateGeometries()
{
    if (std::exchange(m_placing, true))
        return;
    const int barWidth = m_bar->sizeHint().width();
    const int headerHeight = horizontalHeader()->sizeHint().height();
    Table::updateGeometries();
    m_bar->setGeometry(width() - barWidth, headerHeight, barWidth, height() - headerHeight);
    m_placing = false;

    const int rowsInSight = std::max(1, viewport()->height() / verticalHeader()->defaultSectionSize());
    if (rowsInSight != m_bar->pageStep()) {
        m_bar->setPageStep(rowsInSight);
        QTimer::singleShot(0, this, [this] { m_model.setRowsInSight(m_bar->pageStep()); });
    }
}

} // namespace lab
