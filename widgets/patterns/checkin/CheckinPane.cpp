#include "widgets/patterns/checkin/CheckinPane.h"

#include "models/patterns/checkin/Actions.h"
#include "widgets/controls/Stepper.h"

namespace lab::checkin {

CheckinPane::CheckinPane(OpenServer& server, const Pattern& pattern) : Pane(server, pattern)
{
    buildControls();
    buildPicture();
    buildYear();
    setEmptyState({tr("Nobody has checked in yet"),
                   tr("Each user's month will show here as a calendar, with one bit for each day."),
                   {tr("Check in today…"), [this] { promptForCheckIn(); }}});

    // Page::select() can turn the pane to a user, a month or a date by these names.
    offer("user", [this](const QByteArray& user) {
        m_wantsLatestMonth = true;
        chooseUser(user);
    });
    offer("month", [this](const QByteArray& month) { chooseMonth(ValueSyntax<Month>::parse(month)); });
    offer("date", [this](const QByteArray& text) {
        const QDate date = ValueSyntax<QDate>::parse(text);
        m_wantedDay = date;
        chooseMonth(Month::of(date));
    });
    connect(&server, &OpenServer::settingsChanged, this, [this] { switchTo(m_user, m_month); });
    switchTo({}, m_month);
}

void CheckinPane::buildControls()
{
    m_monthButton->setToolTip(tr("Go to a month"));
    auto* months = new Stepper(m_monthButton, "Month", tr("Previous month"), tr("Next month"));
    addControl(m_userPicker);
    addControl(months);

    const auto step = [this](int count) { chooseMonth({m_month.first.addMonths(count)}); };
    connect(months, &Stepper::stepped, this, step);
    connect(m_calendar, &CalendarView::monthStepped, this, step);
    connect(m_monthButton, &QPushButton::clicked, this, &CheckinPane::promptForMonth);
    connect(m_userPicker, &Picker::picked, this, &CheckinPane::chooseUser);
}

void CheckinPane::buildPicture()
{
    m_calendar->setModel(&m_bits);
    m_strip->setModel(&m_bits);
    m_strip->setSelectionModel(m_calendar->selectionModel());
    m_pointedLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* title = new Label(tr("The same month as Redis stores it"), TextRole::Caption, Tone::Muted);
    QHBoxLayout* caption = rowOf({title, {m_pointedLabel, 1}}, 10);
    caption->setContentsMargins(BitsView::ringRoom, 4, 0, 0);

    Card* card = cardWith(m_calendar);
    card->add(caption);
    card->add(m_strip);
    setPicture(columnOf({card}), m_calendar);

    connect(m_calendar, &DrawnView::hovered, this, &CheckinPane::pointAt);
    connect(m_strip, &DrawnView::hovered, this, &CheckinPane::pointAt);
    connect(m_calendar->selectionModel(), &QItemSelectionModel::currentChanged, this, &CheckinPane::pointAt);
}

void CheckinPane::buildYear()
{
    m_yearView->setModel(&m_year);
    setSideCard(m_yearCard, 1);
    connect(m_yearView->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& current) {
                if (current.isValid() && current.row() + 1 != m_month.first.month())
                    chooseMonth({QDate(m_month.first.year(), current.row() + 1, 1)});
            });
}

void CheckinPane::switchTo(const QByteArray& user, Month month)
{
    m_user = user;
    m_month = month;
    m_userPicker->setName(user);
    m_monthButton->setText(locale().toString(month.first, tr("MMMM yyyy")));
    m_yearCard->setCaption(QString::number(month.first.year()));
    if (user.isEmpty())
        return;
    m_bits.show(user, month);
    m_year.show(user, month.first.year());
    showKeys({keyLayout().monthKey(user, month.first)});
}

void CheckinPane::chooseUser(const QByteArray& user)
{
    m_userChosen = true;
    switchTo(user, m_month);
}

void CheckinPane::chooseMonth(Month month)
{
    constexpr int lastYear = 9999;
    if (month.first.year() < 1 || month.first.year() > lastYear || server().state() == OpenServer::State::Offline)
        return;
    m_monthChosen = true;
    switchTo(m_user, month);
}

void CheckinPane::pointAt(const QModelIndex& bit)
{
    const QModelIndex pointed = bit.isValid() ? bit : m_calendar->currentIndex();
    m_calendar->pointAt(pointed);
    m_strip->pointAt(pointed);
    m_pointedLabel->setText(pointed.data().toString());
}

void CheckinPane::chooseDefaults()
{
    if (std::exchange(m_hadUsers, !m_users.rows().empty()) && !m_hadUsers)
        m_userChosen = false; // Every key has been deleted, so the pane starts afresh.
    if (!m_userChosen && !m_users.rows().empty() && !m_users.find(m_user).isValid()) {
        m_wantsLatestMonth = true;
        switchTo(m_users.rows().front().name, m_month);
    }
    const QModelIndex user = m_users.find(m_user);
    if (user.isValid() && std::exchange(m_wantsLatestMonth, false) && !m_monthChosen) {
        // A yearly key is dated in January, so its latest month is eleven months later.
        const QDate latest = m_users.at(user).latest.addMonths(keyLayout().isYearly() ? 11 : 0);
        switchTo(m_user, Month::of(std::min(latest, QDate::currentDate())));
    }
}

Pane::ReadStatus CheckinPane::present()
{
    chooseDefaults();
    if (m_user.isEmpty() || (!m_userChosen && m_users.foundNone()))
        return {&m_users.read(), m_users.foundNone()};

    m_yearView->setCurrentIndex(m_year.index(m_month.first.month() - 1, 0));
    if (m_wantedDay && !m_bits.read().isBusy()) {
        const QDate day = *std::exchange(m_wantedDay, {});
        m_calendar->setCurrentIndex(m_bits.indexOf(Month::of(day) == m_month ? day : m_month.first));
    }
    pointAt(m_calendar->hoveredIndex().isValid() ? m_calendar->hoveredIndex() : m_strip->hoveredIndex());
    presentFigures();
    return {&m_bits.read(), false, strayBitProblems()};
}

QStringList CheckinPane::strayBitProblems() const
{
    QStringList problems;
    for (const Bit& bit : m_bits.rows()) {
        if (bit.on && !bit.day.isValid() && !bit.isOtherMonths && bit.offset > 0 && !m_bits.read().failure())
            problems << tr("Bit %1 is set, but it lies past the end of the month, so it is not a day.").arg(bit.offset);
    }
    return problems;
}

void CheckinPane::presentFigures()
{
    if (m_bits.rows().empty())
        return;
    const MonthSummary& summary = m_bits.summary();
    const QDate first = m_bits.month().day(static_cast<int>(summary.first.value_or(1)));
    m_count->present(grouped(summary.count), m_bits.reads().count);
    m_first->present(summary.first ? locale().toString(first, tr("d MMM")) : tr("none"), m_bits.reads().first);
    m_longest->present(counted(summary.longest, tr("%1 day"), tr("%1 days")), m_bits.reads().bits);
}

bool CheckinPane::reveal(const Command& write)
{
    const Layout layout = keyLayout();
    const std::optional<KeyParts> parts = layout.keys.match(write.key());
    if (!parts)
        return false;
    const int offset = write.name() == "SETBIT" ? write.words().value(2).toInt() : layout.firstBit;
    const QDate day =
        parts->date.addDays(std::clamp(offset, layout.firstBit, layout.endOf(parts->date) - 1) - layout.firstBit);
    if (write.name() == "SETBIT")
        m_wantedDay = day;
    m_userChosen = m_monthChosen = true;
    if (parts->name != m_user || Month::of(day) != m_month)
        switchTo(parts->name, Month::of(day));
    return true;
}

void CheckinPane::promptForCheckIn()
{
    const auto checkIn = [this](const QByteArrayList& values) {
        m_monthChosen = false;
        return subscription().perform(SetDay{values[0], QDate::currentDate()}, Origin::Form);
    };
    prompt(nullptr, {tr("Check in today"), {{tr("User")}}, tr("Check in"), checkIn});
}

void CheckinPane::promptForMonth()
{
    const auto go = [this](const QByteArrayList& values) -> Job* {
        chooseMonth(ValueSyntax<Month>::parse(values[0].trimmed()));
        return nullptr;
    };
    prompt(m_monthButton, {tr("Go to a month"), {{tr("Month"), m_month.first.toString("yyyy-MM")}}, tr("Go"), go});
}

} // namespace lab::checkin
