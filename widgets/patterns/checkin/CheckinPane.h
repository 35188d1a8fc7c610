#pragma once

#include "models/itemmodels/NamesModel.h"
#include "models/patterns/checkin/MonthModel.h"
#include "models/patterns/checkin/YearModel.h"
#include "widgets/controls/Controls.h"
#include "widgets/page/Pane.h"
#include "widgets/patterns/checkin/BitStrip.h"
#include "widgets/patterns/checkin/CalendarView.h"
#include "widgets/patterns/checkin/YearView.h"
#include "widgets/views/Picker.h"

namespace lab::checkin {

/// The pane of the check-in pattern: one user's month as a calendar and as bits, beside that user's year.
///
/// This is the example to copy for a new pane. The models read from Redis and write to it, and the views draw them.
/// The pane assembles these, tells the models which user and month to show, and fills in the figures.
class CheckinPane : public Pane {
    Q_OBJECT

public:
    CheckinPane(OpenServer& server, const Pattern& pattern);

    /// Directs the simulated traffic to the user and month on the screen.
    Focus trafficFocus() const override { return {m_user, m_month.first}; }

protected:
    /// Updates the cursor, the figures and the warnings after each read.
    ReadStatus present() override;
    /// Selects the user and day that a command wrote. Returns false if its key is not a check-in key.
    bool reveal(const Command& write) override;

private:
    void buildControls();
    void buildPicture();
    void buildYear();
    /// Makes the models read this user's month. Unlike chooseUser() and chooseMonth(), it records no choice.
    void switchTo(const QByteArray& user, Month month);
    void chooseUser(const QByteArray& user);
    void chooseMonth(Month month);
    /// Marks a bit in both views and describes it. An invalid index stands for the calendar's current day.
    void pointAt(const QModelIndex& bit);
    /// Shows the first user found unless one has been chosen, and that user's latest month unless one has been chosen.
    void chooseDefaults();
    void presentFigures();
    /// Returns a sentence for each set bit that lies past the end of the month.
    QStringList strayBitProblems() const;
    Layout keyLayout() const { return Layout(subscription().settings()); }
    void promptForCheckIn();
    void promptForMonth();

    /// Every user who has a key, for the picker.
    NamesModel m_users{subscription()};
    /// The bits of the month on the screen.
    MonthModel m_bits{subscription()};
    YearModel m_year{subscription()};
    QByteArray m_user;
    Month m_month = Month::of(QDate::currentDate());
    bool m_userChosen = false;       ///< True if m_user was asked for, and is not merely the first one found.
    bool m_monthChosen = false;      ///< True if m_month was asked for.
    bool m_wantsLatestMonth = false; ///< True until m_users has told which month is m_user's latest.
    bool m_hadUsers = false;         ///< True if the previous read found any user.
    /// The day that the cursor goes to after the next read. If another month is shown by then, it goes to the 1st.
    std::optional<QDate> m_wantedDay = QDate::currentDate();

    Picker* m_userPicker = new Picker(m_users, tr("User"));
    QPushButton* m_monthButton = textButton("month", {});
    FigureTile* m_count = addFigure("count", tr("Days checked in"));
    FigureTile* m_first = addFigure("first", tr("First check-in"));
    FigureTile* m_longest = addFigure("longest", tr("Longest run"));
    CalendarView* m_calendar = new CalendarView;
    BitStrip* m_strip = new BitStrip;
    Label* m_pointedLabel = withName("pointed", new Label({}, TextRole::Small, Tone::Normal));
    YearView* m_yearView = new YearView;
    Card* m_yearCard = cardWith(m_yearView, tr("Year"));
};

} // namespace lab::checkin
