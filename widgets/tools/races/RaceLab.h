#pragma once

#include "models/teaching/races/RaceModel.h"
#include "widgets/controls/Card.h"
#include "widgets/controls/Controls.h"
#include "widgets/page/Page.h"

namespace lab::racing {

class LanesView;
class OwnRaceCard;

/// The race lab: clients on swim lanes, whose steps are put into any order, and the grid of all orders.
class RaceLab : public Page {
    Q_OBJECT

public:
    /// `ownRace` is what ownRace() returned earlier, or empty for the example.
    explicit RaceLab(const QStringList& ownRace);

    QStringList ownRace() const;

    bool hasData() const override { return m_model.played() || !m_model.problem().isEmpty(); }
    bool isSettled() const override { return !m_model.isBusy(); }
    void announce(const QString& text, Tone tone, const ButtonAction& remedy = {}) override
    {
        m_toast->say(text, tone, remedy);
    }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* buildHeading();
    QLayout* buildPicture();
    /// Registers the names that --show accepts.
    void offerSelections();
    bool isOwn() const { return m_index == m_races.size(); }
    /// Opens a race. The index after the last built-in race stands for the learner's own.
    void openRace(size_t index);
    /// Passes the race that the controls describe to the model.
    void choose(bool keepExploring);
    /// Does what the main button offers: stop, try every order, switch to the safe recipe, or open the next race.
    void takeNextStep();
    void present();

    const std::vector<Race> m_races = allRaces();
    size_t m_index = 0;
    bool m_hasChosen = false;
    RaceModel m_model;

    QPushButton* m_picker = textButton("race", {});
    SegmentedControl* m_clients =
        new SegmentedControl("clients", tr("How many clients race"), {tr("2 clients"), tr("3 clients")});
    SegmentedControl* m_recipe =
        new SegmentedControl("recipe", tr("Write the safe way, or as many tutorials do"), {tr("Safe"), tr("Naive")});
    Label* m_story = new Label({}, TextRole::Body, Tone::Muted);
    Notice* m_toast = new Notice(Notice::Closing::ByUser);
    OwnRaceCard* m_ownRaceCard;

    LanesView* m_lanes;
    Notice* m_result = new Notice(Notice::Closing::ByItself);
    Label* m_tally = new Label({}, TextRole::Strong);
    QPushButton* m_nextStep = textButton("explore", {});
};

} // namespace lab::racing
