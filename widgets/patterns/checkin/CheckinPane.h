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

class CheckinPane : public Pane {
    Q_OBJECT

public:
    CheckinPane(OpenServer& server, const Pattern& pattern);

    Focus trafficFocus() const override { return {m_user, m_month.first}; }

protected:
    ReadStatus present() override;
    bool reveal(const Command& write) override;

private:
    void buildControls();
    void buildPicture();
    void buildYear();
    void turnTo(const QByteArray& user, Month month);
    void chooseUser(const QByteArray& user);
    void chooseMonth(Month month);
    void pointAt(const QModelIndex& bit);
    /// Turns to the first user that was found until one is chosen, and to that user's latest month until one is chosen.
    void chooseDefaults();
    void presentFigures();
    /// Returns a sentence for each set bit that lies past the end of the month.
    QStringList strayBitProblems() const;
    Layout keyLayout() const { return Layout(subscription().settings()); }
    void promptForCheckIn();
    void promptForMonth();

    NamesModel m_users{subscription()};
    MonthModel m_bits{subscription()};
    YearModel m_year{subscription()};
    QByteArray m_user;
    Month m_month = Month::of(QDate::currentDate());
    bool m_userChosen = false; ///< by the user, and not as the first one found
    bool m_monthChosen = false;
    bool m_wantsLatestMonth = false;
    bool m_hadUsers = false;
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
