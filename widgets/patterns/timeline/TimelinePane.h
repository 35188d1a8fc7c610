#pragma once

#include "widgets/controls/Controls.h"
#include "widgets/page/NameSelector.h"
#include "widgets/page/Pane.h"
#include "widgets/patterns/timeline/CircleView.h"
#include "widgets/patterns/timeline/CostCard.h"
#include "widgets/patterns/timeline/FeedsView.h"

namespace lab::timeline {

/// The pane of the timeline pattern: an author's followers, the feeds that a post fans out to, and what that costs.
class TimelinePane : public Pane {
    Q_OBJECT

public:
    TimelinePane(OpenServer& server, const Pattern& pattern);

    Focus trafficFocus() const override { return {m_author.name()}; }

protected:
    ReadStatus present() override;
    bool reveal(const Command& write) override;
    void playIntroduction() override { m_cost->measure(1000, Origin::Housekeeping); }

private:
    /// What a model was last told to show, so that it is told again only when that changes.
    struct ReadArguments {
        QByteArray author;
        QByteArrayList people;
        qint64 page = 0;

        bool operator==(const ReadArguments&) const = default;
    };

    Card* buildCircle();
    Card* buildFeeds();
    void hideUnusedParts();
    void askForCircle();
    void askForFeeds();
    void switchToPage(qint64 page);
    void post();
    void showMenu(const QPoint& point);
    void promptForFollow();

    NameSelector m_author{subscription(), tr("User")};
    CircleModel m_circle{subscription()};
    FeedsModel m_feeds{subscription()};
    QByteArray m_reader; ///< The user whose home feed comes first.
    qint64 m_page = 1;
    ReadArguments m_circleArguments;
    ReadArguments m_feedsArguments;

    FigureTile* m_followers = addFigure("followers", tr("Followers"));
    FigureTile* m_following = addFigure("following", tr("Following"));
    FigureTile* m_posts = addFigure("posts", tr("Own posts kept"));
    QPushButton* m_followButton = writingButton("follow", {tr("Follow…"), [this] { promptForFollow(); }}, "plus");
    Card* m_circleCard = new Card(tr("Fan-out"));
    CircleView* m_circleView = new CircleView(m_circle);
    FeedsView* m_feedsView = new FeedsView(m_feeds);
    QLineEdit* m_composer = inputField("composer", tr("Write a post"));
    Label* m_pageLabel = new Label({}, TextRole::Small, Tone::Muted);
    QPushButton* m_newer = iconButton("previousPage", "left", tr("Newer entries"));
    QPushButton* m_older = iconButton("nextPage", "right", tr("Older entries"));
    CostCard* m_cost = new CostCard(server());
};

} // namespace lab::timeline
