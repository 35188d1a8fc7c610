#pragma once

#include "models/tools/keyspace/KeyDetails.h"
#include "models/tools/keyspace/KeyListing.h"
#include "models/tools/keyspace/KeySelection.h"
#include "widgets/theme/Theme.h"
#include "widgets/tools/keyspace/KeyViewKeyboard.h"
#include "widgets/views/Motion.h"

#include <QAbstractScrollArea>

namespace lab::keyspace {

/// The tree or flat list of a KeyListing. It holds only the rows in sight, and knows its top row, its cursor and its
/// selection by name, so they stay whatever comes and goes. Qt's item views keep something for every row.
class KeyView : public QAbstractScrollArea {
    Q_OBJECT

public:
    KeyView(KeySubscription& subscription, KeyListing& listing, QWidget* parent = nullptr);

    const KeyOutline& outline() const { return m_outline; }
    void setFlat(bool flat);
    void setOpenFolders(KeyOutline::Folders folders);
    /// Shown while there are no rows.
    void setEmptyText(const QString& text);

    const std::vector<KeyRow>& rowsInSight() const { return m_rows; }
    /// In the viewport; null if the item is not in sight.
    QRect rectOf(const KeyItem& item) const;
    const DetailsWatch& details() const { return m_details; }
    /// What a row says, in words.
    QString describe(const KeyRow& row) const;

    const std::optional<KeyItem>& current() const { return m_current; }
    const KeySelection& selection() const { return m_selection; }
    /// Selects a key, opens its folders and scrolls to it, now or once it is listed. Does not emit keyChosen().
    void reveal(const QByteArray& key);
    void clearSelection();

    QSize minimumSizeHint() const override { return {Theme(this).px(200), 3 * rowHeight()}; }

signals:
    /// The user has selected this key alone.
    void keyChosen(const QByteArray& key);
    void keyActivated();
    /// For the selection.
    void menuRequested(QPoint globalPosition);

protected:
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override { m_keyboard.handle(*event); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { showFrom(top()); }
    void scrollContentsBy(int dx, int dy) override;

private:
    friend class KeyViewKeyboard;
    int rowHeight() const { return Theme(this).px(24); }
    /// The heading takes the room of one row.
    int wholeRowsInSight() const { return std::max(1, viewport()->height() / rowHeight() - 1); }
    qint64 top() const;
    std::optional<KeyRow> rowAt(QPoint point) const;
    /// Runs `change`, and keeps in its place the current row if `holdsCurrent`, or else the top one.
    void rearrange(bool holdsCurrent, const std::function<void()>& change);
    void showFrom(qint64 top);
    void scrollTo(const KeyItem& item, bool centred);
    void followListing();
    void dropGoneKeys();
    void announceCurrent();
    void setOpen(const KeyItem& folder, bool open);
    void choose(const KeyItem& item, Qt::KeyboardModifiers modifiers);
    void moveCursorTo(const KeyItem& item);
    /// Selects every row, of which there must be at least one.
    void selectAll();

    KeyListing& m_listing;
    KeyOutline m_outline;
    DetailsWatch m_details;
    Flashes m_flashes;
    std::vector<KeyRow> m_rows;
    std::optional<KeyItem> m_current;
    std::optional<KeyItem> m_anchor;  ///< where a stretch with Shift starts
    std::optional<KeyItem> m_awaited; ///< revealed before it was listed
    std::optional<QPoint> m_mouse;
    KeySelection m_selection;
    QString m_emptyText;
    KeyViewKeyboard m_keyboard{*this};
    bool m_isComplete = false;
    bool m_isPlacing = false;
};

} // namespace lab::keyspace
