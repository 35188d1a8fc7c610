#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/server/LiveRead.h"

namespace lab {

/// Some rows of a ranked collection. Positions count from 0.
template <class Item>
struct RowPage {
    qint64 total = 0;
    qint64 offset = 0;
    std::vector<Item> items;
    bool isCounted = true; ///< If this is false, there may be more rows than `total`.
    /// The progress of a read that must iterate to reach these rows. While it is set, the page is requested again.
    std::optional<int> percentWalked;
};

/// A table over a ranked collection of any size. Its rows are a window of a few hundred around the visible part, so the
/// view needs its own scroll bar.
class PagedModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// `title` names its reads in the trace.
    PagedModel(KeySubscription& subscription, const QString& title, QObject* parent = nullptr);

    qint64 total() const { return m_total; }
    /// Returns the position in the collection of the model's row 0.
    qint64 offset() const { return m_offset; }
    /// Returns the position in the collection of the first row in sight.
    qint64 top() const { return m_top; }
    const LiveRead& read() const { return m_read; }

    void scrollTo(qint64 top);
    void setRowsInSight(int count);
    /// Keeps a row in the model and in its place whatever happens to it in Redis, as an open editor needs.
    void pin(const std::optional<QByteArray>& identity);
    /// Returns the IdentityRole of an item's row, which no placeholder can have.
    static QByteArray rowIdentity(const QByteArray& item) { return '=' + item; }
    static std::optional<QByteArray> itemIdentity(const QByteArray& row)
    {
        return row.startsWith('=') ? std::optional(row.mid(1)) : std::nullopt;
    }
    /// Scrolls to an item and emits located(), or else notFound().
    void locate(const QByteArray& identity);

signals:
    /// Emitted before each change of the rows, top() or total(). updated() follows the change.
    void aboutToUpdate();
    void updated();
    void located(const QByteArray& identity);
    void notFound(const QByteArray& identity);

protected:
    /// Finds an item's position in the collection, on another thread.
    using Locator = std::function<std::optional<qint64>(Scope&)>;

    virtual Locator locator(const QByteArray& identity) const = 0;
    /// Shows the rows from `offset`, as placeholders where they are not known, and asks for them.
    virtual void moveWindow(qint64 offset, qint64 count) = 0;

    /// Starts again, for another collection: at the top, or with `position` centred among the visible rows.
    void restart(std::optional<qint64> position = {});
    /// Sets a new total and window, and scrolls by `shift` positions so that the visible rows stay in place.
    void applyUpdate(qint64 total, qint64 offset, qint64 shift, const std::function<void()>& replaceRows);

    KeySubscription& subscription() const { return m_subscription; }
    LiveRead& liveRead() { return m_read; }
    int rowsInSight() const { return m_rowsInSight; }
    const std::optional<QByteArray>& pinned() const { return m_pinned; }

private:
    void keepWindowAroundTop();

    KeySubscription& m_subscription;
    LiveRead m_read;
    qint64 m_total = 0;
    qint64 m_offset = 0;
    qint64 m_top = 0;
    qint64 m_askedOffset = 0;
    qint64 m_askedCount = 0;
    int m_rowsInSight = 30;
    qint64 m_locatedAt = -1; ///< The position of the row that was last located, or -1.
    std::optional<QByteArray> m_pinned;
};

/// A row of a PagedModel: an item, or a placeholder while it is being read.
template <class Item>
struct PagedRow {
    qint64 position = 0;
    std::optional<Item> item;

    QByteArray identity() const
    {
        return item ? PagedModel::rowIdentity(item->identity()) : '#' + QByteArray::number(position);
    }
    bool operator==(const PagedRow&) const = default;
};

/// The typed half of a PagedModel. An Item has `QByteArray identity() const` and `==`.
template <class Item>
class PagedItems : public RowsModel<PagedRow<Item>, PagedModel> {
public:
    using Row = PagedRow<Item>;
    using RowsModel<Row, PagedModel>::RowsModel;

    /// Returns RowPage::isCounted of the last page that was read.
    bool isCounted() const { return m_isCounted; }
    std::optional<int> percentWalked() const { return m_percentWalked; }

protected:
    using Reader = std::function<RowPage<Item>(Scope&, qint64 offset, qint64 count)>;

    /// Returns the function that reads a page. That runs on another thread, so it must capture by value.
    virtual Reader reader() const = 0;

    /// Requests the removal of an item. It is never called for a placeholder.
    virtual void removeKnown(const Item& item) = 0;

    void removeItem(const Row& row) final
    {
        if (row.item)
            removeKnown(*row.item);
    }

    bool wasWritten(const Row& before, const Row& after) const override { return before.item != after.item; }

    void moveWindow(qint64 offset, qint64 count) final
    {
        std::vector<Row> window;
        for (qint64 position = offset; position < std::min(offset + count, this->total()); ++position) {
            const qint64 known = position - this->offset();
            window.push_back(known >= 0 && known < this->rowCount() ? this->rows()[static_cast<size_t>(known)]
                                                                    : Row{position});
        }
        this->applyUpdate(this->total(), offset, 0, [&] { this->setRows(std::move(window), Cause::Browsing); });
        m_cause = Cause::Browsing;
        this->liveRead().ask([read = reader(), offset, count](Scope& scope) { return read(scope, offset, count); },
                             [this, offset](const RowPage<Item>& page) { take(page, offset); });
    }

private:
    void take(const RowPage<Item>& page, qint64 askedOffset)
    {
        std::vector<Row> window;
        QHash<QByteArray, qint64> positions;
        for (const Item& item : page.items) {
            window.push_back({page.offset + std::ssize(window), item});
            positions.insert(window.back().identity(), window.back().position);
        }
        const QModelIndex pinnedRow = this->pinned() ? this->find(*this->pinned()) : QModelIndex();
        qint64 shift = this->top() == 0 ? 0 : typicalShift(positions).value_or(page.offset - askedOffset);
        if (pinnedRow.isValid())
            shift = keepPinned(window, page.offset, pinnedRow, shift);
        m_isCounted = page.isCounted;
        m_percentWalked = page.percentWalked;
        const Cause cause = page.percentWalked ? m_cause : std::exchange(m_cause, Cause::Writes);
        const qint64 total = std::max(page.total, window.empty() ? 0 : page.offset + std::ssize(window));
        this->applyUpdate(total, page.offset, shift, [&] { this->setRows(std::move(window), cause); });
        if (page.percentWalked)
            this->liveRead().again();
    }

    /// Returns how far the first two rows in sight have moved, or if they disagree, the median of all rows in sight.
    std::optional<qint64> typicalShift(const QHash<QByteArray, qint64>& positions) const
    {
        std::vector<qint64> shifts;
        for (qint64 position = this->top(); position < this->top() + this->rowsInSight(); ++position) {
            const qint64 row = position - this->offset();
            if (row < 0 || row >= this->rowCount())
                continue;
            if (const auto now = positions.find(this->rows()[static_cast<size_t>(row)].identity());
                now != positions.end())
                shifts.push_back(*now - position);
        }
        if (shifts.size() > 1 && shifts[0] == shifts[1]) // a removal must not move the rows above it
            return shifts[0];
        std::sort(shifts.begin(), shifts.end());
        return shifts.empty() ? std::nullopt : std::optional(shifts[shifts.size() / 2]);
    }

    /// Puts the pinned row back if it has left the window, and returns the shift that holds it still.
    qint64 keepPinned(std::vector<Row>& window, qint64 offset, const QModelIndex& pinnedRow, qint64 shift) const
    {
        const Row& row = this->at(pinnedRow);
        const qint64 was = this->offset() + pinnedRow.row();
        auto now = std::find_if(window.begin(), window.end(),
                                [&](const Row& each) { return each.identity() == row.identity(); });
        if (now == window.end())
            now = window.insert(window.begin() + std::clamp<qint64>(was + shift - offset, 0, std::ssize(window)), row);
        const qint64 position = offset + (now - window.begin());
        const bool staysInSight =
            position >= this->top() + shift && position < this->top() + shift + this->rowsInSight();
        return staysInSight ? shift : position - was;
    }

    Cause m_cause = Cause::Browsing;
    bool m_isCounted = true;
    std::optional<int> m_percentWalked;
};

} // namespace lab
