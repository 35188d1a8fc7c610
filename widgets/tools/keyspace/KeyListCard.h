#pragma once

#include "widgets/controls/Card.h"
#include "widgets/controls/Notice.h"
#include "widgets/tools/keyspace/KeyView.h"

class QLineEdit;
class QPushButton;

namespace lab::keyspace {

/// The left half of the key browser: the filters, the KeyView and the state of the scan.
class KeyListCard : public Card {
    Q_OBJECT

public:
    KeyListCard(KeySubscription& subscription, KeyListing& listing, QWidget* parent = nullptr);

    KeyView& view() const { return *m_view; }
    void focusSearch();
    void setSearch(const QByteArray& text);
    /// Lists only the keys of this type, or those of any type if it is empty.
    void setType(const QByteArray& type);
    /// Returns whether a filter has been typed and is still to be applied.
    bool isWaiting() const { return m_typingTimer.isActive(); }

    /// Returns a key to open at the start, from the rows in sight, or nothing if the user has begun to choose one.
    std::optional<QByteArray> keyToStartWith() const;

signals:
    /// Emitted just before the listing is given a new filter.
    void filterChosen(const lab::keyspace::KeyFilter& filter);
    /// Emitted when Enter is pressed in the search field, whose text may be the whole name of a key.
    void nameEntered(const QByteArray& name);

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    static constexpr qint64 fewKeys = 12;     ///< Up to this many keys, all their folders open automatically.
    static constexpr qint64 fewMatches = 100; ///< The same limit for a filtered scan that is complete.

    void applyFilter();
    void followListing();
    void showProblem();
    void openSmallFolders();

    KeyListing& m_listing;
    QLineEdit* m_search;
    QPushButton* m_typeButton;
    KeyView* m_view;
    Notice* m_problem;
    QByteArray m_type;
    QTimer m_typingTimer;
    /// The folders that were open before there was a filter. They open again when it is cleared.
    KeyOutline::Folders m_unfilteredFolders;
    bool m_opensFolders = true; ///< Whether folders may still open automatically.
};

} // namespace lab::keyspace
