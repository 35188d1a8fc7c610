#include "widgets/patterns/counters/CountersPane.h"

#include "models/patternkit/descriptor/DemoActions.h"
#include "models/patterns/counters/Actions.h"
#include "widgets/patterns/counters/SavesPlot.h"

namespace lab::counters {

CountersPane::CountersPane(OpenServer& server, const Pattern& pattern) : Pane(server, pattern)
{
    addRecipeSwitch([this] { m_counters.setRecipe(recipe()); });
    QPushButton* racing = demonstrationButton("race", {tr("8 clients at once"), [this] { race(); }});
    racing->setToolTip(tr("Each adds 1 to the selected counter 200 times"));
    addControl(racing);
    addControl(m_addButton);
    buildSaves();
    setPicture(columnOf({{m_tiles, 1}, {m_savesCard, 1}}, cardGap), m_tiles);
    setEmptyState({tr("Nothing has been counted yet"),
                   tr("Each counter will show here as a tile, with how much of it is not saved yet."),
                   {tr("Count something…"), [this] { promptToAdd(); }}});

    offer("name", [this](const QByteArray& name) { choose(name); });
    connect(&server, &OpenServer::settingsChanged, this, [this] { choose(std::exchange(m_name, {})); });
    connect(m_tiles->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!selected.isEmpty() && !m_counters.isUpdating())
                    choose(m_counters.at(selected.first().topLeft()).name);
            });
}

void CountersPane::buildSaves()
{
    m_chart = new Chart("saves", tr("The saved history"), [this](const Theme& theme) {
        if (m_counters.savesRead().failure())
            return Plot{.message = tr("The saves cannot be read.")};
        return savesPlot(m_counters.rowNamed(m_name), m_counters.history(), theme);
    });
    m_chart->setLeastHeight(110);
    m_onTimer->setFocusPolicy(Qt::TabFocus);
    m_onTimer->setToolTip(tr("Save every five seconds while this pane is open"));
    m_onTimer->setEnabled(subscription().isWritable());
    m_savesCard->addToHeader(m_onTimer);
    m_savesCard->addToHeader(writingButton("save", {tr("Save"), [this] { save(Origin::Gesture); }}));
    if (server().isSandbox()) {
        QPushButton* crashing = writingButton("crash", {tr("Simulate a crash"), [this] { crash(); }});
        crashing->setToolTip(tr("Deletes the counters, as a server without persistence would lose them. The sandbox "
                                "itself keeps running."));
        m_savesCard->addToHeader(crashing);
    }
    m_savesCard->addToHeader(writingButton("restore", {tr("Restore"), [this] { restore(); }}));
    m_savesCard->add(m_chart, 1);

    connect(&m_saveTimer, &QTimer::timeout, this, &CountersPane::saveOnTimer);
    connect(m_onTimer, &QCheckBox::toggled, this,
            [this](bool on) { on ? m_saveTimer.start(5000) : m_saveTimer.stop(); });
}

void CountersPane::playIntroduction()
{
    const Counter* clicks = m_counters.rowNamed("clicks");
    if (clicks == nullptr || !clicks->value() || m_counters.savesRead().failure() || !m_counters.lastSave().empty())
        return;
    onSuccess(subscription().perform(Save(), Origin::Housekeeping), this, [this] {
        subscription().perform(Add{"clicks", {37}}, Origin::Housekeeping);
    });
}

void CountersPane::choose(const QByteArray& name)
{
    if (name.isEmpty() || std::exchange(m_name, name) == name)
        return;
    m_counters.follow(name);
    showKeys({Layout(subscription().settings()).keys.key(name)});
}

Job* CountersPane::save(Origin origin)
{
    return performThen(
        server(), Save(), this,
        [this, origin](const SaveResult& saved) {
            if (!saved.skipped.isEmpty() && origin == Origin::Gesture)
                announce(tr("Not saved, as they hold no integer: %1.").arg(toShortText(saved.skipped.join(", "))),
                         Tone::Warning);
        },
        origin);
}

void CountersPane::saveOnTimer()
{
    if (m_saving || !subscription().isRunning())
        return;
    m_saving = save(Origin::Routine);
    connect(m_saving, &Job::finished, this, [this](const Outcome& outcome) {
        if (outcome.failure && !outcome.failure->lostConnection())
            m_onTimer->setChecked(false);
    });
}

void CountersPane::crash()
{
    // Traffic would start the counters again from 0, and the next save would hold only that.
    emit trafficStopRequested();
    m_onTimer->setChecked(false);
    Invocation losing = lab::invoke(ClearPattern{pattern().name});
    losing.title = tr("Simulate a crash");
    onSuccess(server().perform(losing), this, [this, lost = unsaved()] {
        announce(tr("The counters were deleted, to simulate a crash without persistence. The last save can bring them "
                    "back, but not the %1 counted since.")
                     .arg(amountText(lost)),
                 Tone::Warning, {tr("Restore"), [this] { restore(); }});
    });
}

void CountersPane::restore()
{
    performThen(server(), Restore(), this, [this](const Count& restored) {
        announce(restored.value == 0
                     ? tr("No counter of the last save is missing, and those that exist are left alone.")
                     : counted(restored.value, tr("%1 counter is back, as last saved."),
                               tr("%1 counters are back, as last saved.")),
                 Tone::Accent);
    });
}

void CountersPane::race()
{
    performThen(server(), Race{.name = m_name, .recipe = recipe()}, this, [this](const RaceTally& raced) {
        if (raced.counted >= raced.added)
            announce(tr("%1 were added, and none was lost.").arg(grouped(raced.added)), Tone::Accent);
        else
            announce(tr("%1 were added, but only %2 were counted: the clients overwrote each other.")
                         .arg(grouped(raced.added), grouped(raced.counted)),
                     Tone::Warning);
    });
}

double CountersPane::unsaved() const
{
    double sum = 0;
    for (const Counter& counter : m_counters.rows())
        sum += std::abs(counter.unsaved());
    return sum;
}

Pane::ReadStatus CountersPane::present()
{
    if (m_name.isEmpty() && m_counters.read().hasAnswered() && !m_counters.rows().empty())
        choose(m_counters.rows().front().name);
    if (const QModelIndex chosen = m_counters.find(m_name);
        chosen.isValid() && !m_tiles->selectionModel()->isSelected(chosen))
        m_tiles->selectionModel()->setCurrentIndex(chosen, QItemSelectionModel::ClearAndSelect);
    m_savesCard->hint().setText(m_name.isEmpty() ? QString() : tr("of %1").arg(toShortText(m_name)));
    m_chart->refresh();

    QByteArrayList keys;
    for (const Counter& counter : m_counters.rows()) {
        if (counter.stored.exists())
            keys << Layout(subscription().settings()).keys.key(counter.name);
    }
    const std::optional<Failure>& failure = m_counters.savesRead().failure();
    m_count->present(groupedAtLeast(keys.size(), m_counters.isComplete()), m_counters.source());
    m_atRisk->present(failure ? "–" : amountText(unsaved()) + (m_counters.isComplete() ? "" : "+"),
                      keys.isEmpty() ? m_counters.source() : Command("MGET", keys));
    return {&m_counters.read(), m_counters.foundNone(), failure ? QStringList{failure->message()} : QStringList()};
}

void CountersPane::promptToAdd()
{
    prompt(m_addButton,
           {tr("Add to a counter"), {{tr("Name")}, {tr("By"), "1"}}, tr("Add"), [this](const QByteArrayList& values) {
                const Add add{values[0], parseNamed<Amount>("by", values[1].trimmed()), recipe()};
                return performThen(
                    server(), add, this, [this, add](Amount /*sum*/) { choose(add.name); }, Origin::Form);
            }});
}

} // namespace lab::counters
