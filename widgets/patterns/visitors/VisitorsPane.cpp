#include "widgets/patterns/visitors/VisitorsPane.h"

#include "models/patternkit/descriptor/PatternRegistry.h"
#include "widgets/controls/Stepper.h"
#include "widgets/patterns/visitors/TrendPlot.h"

namespace lab::visitors {

VisitorsPane::VisitorsPane(OpenServer& server, const Pattern& pattern) : Pane(server, pattern)
{
    buildControls();
    buildPicture();
    buildWho();
    const auto submit = [this](const QByteArrayList& values) {
        return visit(values[0], QDate::currentDate(), Origin::Form);
    };
    const Prompt::Form form{tr("Visit today"), {{tr("User"), {}, tr("a number")}}, tr("Visit"), submit};
    setEmptyState({tr("Nobody has visited yet"),
                   tr("Each day will show here four ways, with what each way costs."),
                   {tr("Visit today…"), [this, form] { prompt(nullptr, form); }}});
    offer("date", [this](const QByteArray& date) { chooseDay(ValueSyntax<QDate>::parse(date)); });
    offer("users", [this](const QByteArray& users) {
        m_wantedCrowd = CrowdSlider::positionOf(ValueSyntax<qint64>::parse(users));
    });
    connect(&server, &OpenServer::settingsChanged, this, &VisitorsPane::showStores);
    chooseDay({});
}

void VisitorsPane::buildControls()
{
    auto* days = new Stepper(m_dayButton, "Day", tr("Previous day"), tr("Next day"));
    addControl(m_span);
    addControl(days);
    connect(days, &Stepper::stepped, this,
            [this](int step) { chooseDay((m_chosenDay.isValid() ? m_chosenDay : m_trend.chosen).addDays(step)); });
    connect(m_span, &SegmentedControl::chosen, this, [this] {
        m_crowd->stopSimulating();
        showStores();
    });
    const auto go = [this](const QByteArrayList& values) -> Job* {
        chooseDay(ValueSyntax<QDate>::parse(values[0].trimmed()));
        return nullptr;
    };
    connect(m_dayButton, &QPushButton::clicked, this, [this, go] {
        prompt(m_dayButton, {tr("Go to a day"), {{tr("Date"), m_trend.chosen.toString(Qt::ISODate)}}, tr("Go"), go});
    });
}

void VisitorsPane::buildPicture()
{
    auto* view = new StoresView(m_stores);
    m_advice->setWordWrap(true);
    m_advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_storesCard->addToHeader(m_crowd);
    const bool hasAll = isTextbook(pattern(), subscription().settings());
    m_crowd->setHidden(!hasAll);
    if (!hasAll)
        setPurpose(tr("Who came on each day, as this layout stores it."));
    m_storesCard->add(view, 1);
    m_storesCard->add(m_advice);
    connect(m_crowd, &CrowdSlider::measured, this, [this](const std::optional<Measured>& result) {
        m_stores.setExperiment(result);
        refresh();
    });

    m_chart = new Chart("trend", tr("Visitors by day, week and month"),
                        [this](const Theme& theme) { return trendPlot(m_trend, span(), theme); });
    m_chart->setCursor(Qt::PointingHandCursor);
    connect(m_chart, &Chart::clicked, this,
            [this](QPointF place) { chooseDay(QDate::fromJulianDay(std::llround(place.x()))); });
    const int stores = static_cast<int>(Layout(subscription().settings()).used().size());
    setPicture(columnOf({{m_storesCard, 1 + stores}, {cardWith(m_chart), 3}}, cardGap), view);
}

void VisitorsPane::buildWho()
{
    QLineEdit* field = inputField("visit", tr("Visit as a user"), "plus");
    field->setEnabled(subscription().isWritable());
    m_whoTable->setModel(&m_who);
    m_whoTable->setRowHeight(22);
    m_whoCard->add(field);
    setSideCard(m_whoCard, std::max(1, static_cast<int>(Layout(subscription().settings()).used().size())));
    connect(field, &QLineEdit::returnPressed, this, [this, field] {
        m_crowd->stopSimulating();
        whenDone<Flag>(visit(fromText(field->text()), m_trend.chosen, Origin::Gesture), field,
                       [field](Flag /*bit*/) { field->clear(); });
    });
}

Job* VisitorsPane::visit(const QByteArray& user, QDate day, Origin origin)
{
    const auto warnIfBitless = [this, user](Flag bit) {
        if (!bit.value && Layout(subscription().settings()).has(Store::Bitmap))
            announce(tr("%1 is not a plain number, so it has no bit, and the bitmap misses it.").arg(toShortText(user)),
                     Tone::Warning);
    };
    return performThen(server(), RecordVisit{user, day}, this, warnIfBitless, origin);
}

void VisitorsPane::chooseDay(QDate day)
{
    constexpr int lastYear = 9999;
    if (day.isValid() && (day.year() < 1 || day.year() > lastYear))
        return;
    m_chosenDay = day;
    m_crowd->stopSimulating();
    m_trendRead.ask(
        [day, keyCache = subscription().keyCache()](Scope& scope) {
            return readTrend(scope.context, Layout(scope.settings), knownDays(scope, *keyCache), day);
        },
        [this](const Trend& trend) {
            const Trend before = std::exchange(m_trend, trend);
            if (before.chosen != trend.chosen || before.shards != trend.shards)
                showStores();
        });
}

void VisitorsPane::showStores()
{
    const QDate day = m_trend.chosen;
    if (!day.isValid())
        return;
    m_stores.show(day.addDays(1 - span()), day);
    m_who.show(day);
    const Layout layout(subscription().settings());
    QByteArrayList keys;
    for (const Store store : layout.used())
        keys << layout.key(store, day);
    constexpr qsizetype mostShards = 6;
    for (const QByteArray& shard : m_trend.shards.mid(0, mostShards))
        keys << layout.shardKey(shard, day);
    showKeys(keys);
}

QString VisitorsPane::mergingAdvice() const
{
    const Layout layout(subscription().settings());
    const auto range = [&](Store store) {
        return toText(layout.key(store, m_trend.chosen.addDays(1 - span()))) + " … "
               + toText(layout.key(store, m_trend.chosen));
    };
    if (!layout.has(Store::Set) || !layout.has(Store::Bitmap))
        return {};
    return tr("An app would merge with SUNIONSTORE out %1\nor with BITOP OR out %2")
        .arg(range(Store::Set), range(Store::Bitmap));
}

Pane::ReadStatus VisitorsPane::present()
{
    m_dayButton->setText(
        locale().toString(m_trend.chosen.isValid() ? m_trend.chosen : QDate::currentDate(), tr("d MMM yyyy")));
    m_chart->refresh();
    const QString about = Layout(subscription().settings()).has(Store::HyperLogLog) ? "≈ " : "";
    for (const Trend::Point& point : m_trend.points) {
        for (size_t index = 0; point.day == m_trend.chosen && index < spans.size(); ++index)
            m_figures[index]->present(point.visitors[index] < 0 ? "–" : about + grouped(point.visitors[index]),
                                      m_trend.sources[index]);
    }

    if (m_wantedCrowd && !m_crowd->isHidden() && m_trendRead.hasAnswered())
        m_crowd->moveTo(*std::exchange(m_wantedCrowd, std::nullopt));
    const bool isSimulated = m_stores.experiment().has_value();
    m_storesCard->hint().setText(isSimulated ? tr("simulated; log scale")
                                             : counted(span(), tr("that day; log scale"), tr("%1 days; log scale")));
    m_advice->setText(mergingAdvice());
    m_advice->setVisible(span() > 1 && !isSimulated && !m_advice->text().isEmpty());
    m_whoCard->hint().setText(m_who.total() > m_who.rowCount()
                                  ? tr("%1 of %2").arg(grouped(m_who.rowCount()), grouped(m_who.total()))
                                  : grouped(m_who.total()));
    m_whoTable->setEmptyText(m_who.read().failure() ? m_who.read().failure()->message() : tr("Nobody came that day."));

    ReadStatus condition{&m_trendRead, m_trend.points.empty()};
    if (const std::optional<Failure>& failure = m_stores.read().failure())
        condition.problems << failure->message();
    return condition;
}

bool VisitorsPane::reveal(const Command& write)
{
    const std::optional<KeyParts> parts = partsOf(write);
    if (parts)
        chooseDay(parts->date);
    return parts.has_value();
}

} // namespace lab::visitors
