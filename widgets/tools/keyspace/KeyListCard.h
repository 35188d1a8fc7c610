#pragma once

#include "widgets/controls/Card.h"
#include "widgets/controls/Notice.h"
#include "widgets/tools/keyspace/KeyView.h"

class QLineEdit;
class QPushButton;

namespace lab::keyspace {

/// The left half of the browser: the filters, the rows and the state of the scan.
class KeyListCard : public Card {
    Q_OBJECT

public:
    KeyListCard(KeySubscription& subscription, KeyListing& listing, QWidget* parent = nullptr);

    KeyView& view() const { return *m_view; }
    void focusSearch();
    void setSearch(const QByteArray& text);
    /// Empty for any.
    void setType(const QByteArray& type);
    /// Whether a filter has been typed and is still to be applied.
    bool isWaiting() const { return m_typing.isActive(); }

    /// A key in or just behind the rows in sight, unless the user has begun to choose one.
    std::optional<QByteArray> keyToStartWith() const;

signals:
    /// Just before the listing gets it.
    void filterChosen(const lab::keyspace::KeyFilter& filter);
    /// With Enter. It may be a whole key's.
    void nameEntered(const QByteArray& name);

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    static constexpr qint64 fewKeys = 12;
    static constexpr qint64 fewMatches = 100;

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
    QTimer m_typing;
    /// Those that were open before there was a filter, and will be again after it.
    KeyOutline::Folders m_unfilteredFolders;
    bool m_opensFolders = true;
};

} // namespace lab::keyspace
