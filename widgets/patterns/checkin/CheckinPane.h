#pragma once

#include "models/itemmodels/NamesModel.h"
#include "models/patterns/checkin/MonthModel.h"
#include "models/patterns/checkin/YearModel.h"
#include "widgets/controls/Controls.h"
#include "widgets/views/Picker.h"
#include "widgets/page/Pane.h"
#include "widgets/patterns/checkin/BitStrip.h"
#include "widgets/patterns/checkin/CalendarView.h"
#include "widgets/patterns/checkin/YearView.h"

namespace lab::checkin {

class CheckinPane : public Pane {
    Q_OBJECT

public:
    CheckinPane(OpenServer& server, const Pattern& pattern);

    Focus trafficFocus() const override { return {m_user, m_month.first}; }

protected:
    Condition present() override;
    bool reveal(const Command& write) override;

private:
    void buildControls();
    void buildPicture();
    void buildYear();
    void turnTo(const QByteArray& user, Month month);
    void chooseUser(const QByteArray& user);
    void chooseMonth(Month month);
    void pointAt(const QModelIndex& bit);
    void presentFigures();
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
    std::optional<QDate> m_wantedDay =
        QDate::currentDate(); ///< for the cursor, which starts on the 1st in any other month

    Picker* m_userPicker = new Picker(m_users, tr("User"));
    QPushButton* m_monthButton = textButton("month", {});
    FigureTile* m_count = addFigure("count", tr("Days checked in"));
    FigureTile* m_first = addFigure("first", tr("First check-in"));
    FigureTile* m_longest = addFigure("longest", tr("Longest run"));
    CalendarView* m_calendar = new CalendarView;
    BitStrip* m_strip = new BitStrip;
    Label* m_pointedLabel = new Label({}, TextRole::Small, Tone::Normal);
    Card* m_yearCard = new Card(tr("Year"));
    YearView* m_yearView = new YearView;
};

} // namespace lab::checkin
