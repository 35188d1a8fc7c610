#pragma once

#include "models/itemmodels/KeyFactsModel.h"
#include "widgets/controls/Placeholder.h"
#include "widgets/controls/Prompt.h"
#include "widgets/page/FigureTile.h"
#include "widgets/page/Page.h"
#include "widgets/page/Toast.h"

#include <QAbstractItemView>
#include <QStackedWidget>
#include <QTimer>

namespace lab {

class KeyFactsView;
class Segmented;

/// A demonstration that was not run on the user's server, as a sandbox's pane can repeat it.
struct Demonstration {
    QByteArray pane;
    Invocation invocation;
    /// The label of the control that started it, if any. That is used again, as it picks keys that the sandbox has.
    QString gesture;
    Recipe recipe = Recipe::Safe;
};

/// What every pattern's pane has: a heading with controls, figures, the picture, the "In Redis" panel, and the
/// states in which there is no picture. A subclass fills these in its constructor. It reads only while it is shown.
class Pane : public Page {
    Q_OBJECT

public:
    Pane(OpenServer& server, const Pattern& pattern, QWidget* parent = nullptr);

    const Pattern& pattern() const { return m_subscription.pattern(); }
    /// Whether the layout still has the form that the pane was built for. If not, it must go before it hears of that.
    bool fitsLayout() const { return m_form == m_subscription.settings().formOf(pattern().name); }
    virtual Focus trafficFocus() const { return {.recipe = m_recipe}; }
    /// Turns to the first of these writes that is about this pane.
    void revealFirstOf(const Commands& writes);
    Recipe recipe() const { return m_recipe; }
    /// The label of the demonstration that is being started right now; else empty.
    const QString& gestureUnderWay() const { return m_gestureUnderWay; }
    /// Plays it as soon as the picture is there, after any opening.
    void demonstrate(const Demonstration& demonstration);

    bool hasData() const override { return m_hasData; }
    bool isSettled() const override;
    void announce(const QString& text, Tone tone, const Remedy& remedy = {}) override;

    void setPresenting(bool presenting) override;
    void revealKey(const QByteArray& key) override { revealFirstOf({Command("TYPE", key)}); }

signals:
    void layoutRequested();
    /// Something has happened that simulated users would spoil.
    void quietRequested();

protected:
    /// What the pane's reads have found.
    struct Condition {
        const LiveRead* mainRead = nullptr; ///< no picture before it has answered, or if it failed
        bool empty = false;
        QStringList problems; ///< shown above a picture that works all the same
    };
    /// The empty state.
    struct Invitation {
        QString headline;
        QString explanation;
        Remedy add;
    };

    /// Brings figures and labels up to date after a read, and says how things stand.
    virtual Condition present() = 0;
    /// Turns to what a typed command, or an undo, has just written. Gives whether it was about this pane.
    virtual bool reveal(const Command& write);
    /// Selects the name that the default reveal() has found in a written key of the pattern.
    virtual void revealName(const QByteArray& /*name*/) {}
    /// For a picture of what happens, which would be blank at first: runs once, where demo data is wanted.
    virtual void playOpening() {}

    KeySubscription& subscription() { return m_subscription; }
    const KeySubscription& subscription() const { return m_subscription; }
    OpenServer& server() const { return m_subscription.server(); }

    void setPurpose(const QString& sentence) { m_purpose->setText(sentence); }
    void addControl(QWidget* control) { m_controls->addWidget(control); }
    /// Adds the switch between the safe and the naive recipe to the controls.
    void addRecipeSwitch(const std::function<void()>& changed = {});
    /// These two are disabled in read-only mode.
    QPushButton* writingButton(const char* name, const Remedy& remedy, const QString& iconName = {});
    QPushButton* writingMenu(const char* name, const QString& text, const std::vector<Remedy>& entries);
    /// On the user's own server, that is by the offer of a sandbox, and so also in read-only mode.
    bool mayDemonstrate() const { return m_subscription.isWritable() || !server().isSandbox(); }
    /// The same gesture, which demonstrate() can then repeat. It must perform its action at once.
    Remedy repeatable(const Remedy& gesture);
    /// These two are for repeatable gestures that start a demonstration.
    QPushButton* demonstrationButton(const char* name, const Remedy& gesture);
    QPushButton* demonstrationMenu(const char* name, const QString& text, std::vector<Remedy> gestures);
    FigureTile* addFigure(const char* name, const QString& label);
    void addToFigures(QWidget* widget, int stretch) { m_figures->addWidget(widget, stretch); }
    void setPicture(QLayout* picture, QWidget* focus);
    void setSideCard(Card* card, int usualKeyCount);
    void setUsualKeyCount(int count);
    /// The least width of the column beside the picture; 0 for none, where the picture shows the keys itself.
    void setSideWidth(int width) { m_sideWidth = width; }
    void setInvitation(Invitation invitation) { m_invitation = std::move(invitation); }
    /// Gives this field the platform's shortcut for finding.
    void setFinder(QLineEdit* finder);
    void showKeys(const QByteArrayList& keys);
    /// Of the command's first key, if that is one of the pattern's.
    std::optional<KeyParts> partsOf(const Command& command) const;
    /// Below `anchor`, or in the middle if that is null or hidden.
    void prompt(const QWidget* anchor, const Prompt::Form& form);
    void prompt(const QAbstractItemView& view, const QModelIndex& index, const Prompt::Form& form);
    /// Runs present() now.
    void refresh();

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QLayout* buildHeading();
    std::optional<Placeholder::Content> obstacle(const Condition& condition);
    Placeholder::Content invitation();
    void playWhatIsDue();
    void presentGuest();
    void arrange();

    KeySubscription m_subscription;
    QByteArray m_form = m_subscription.settings().formOf(pattern().name);
    KeyFactsModel m_keyFacts{m_subscription};

    Invitation m_invitation;
    bool m_hasData = false;
    bool m_hasKeys = false;
    int m_sideWidth = 210;
    bool m_hasOpened = false;
    bool m_isPresenting = false;
    Commands m_unrevealed;
    Recipe m_recipe = Recipe::Safe;
    Segmented* m_recipeSwitch = nullptr;
    QHash<QString, std::function<void()>> m_gestures; ///< by their labels
    QString m_gestureUnderWay;
    std::optional<Demonstration> m_dueDemonstration;
    Label* m_purpose = new Label(pattern().purpose, TextRole::Body, Tone::Muted);
    QHBoxLayout* m_controls = rowOf({});
    QHBoxLayout* m_figures = rowOf({}, cardGap);
    Notice* m_banner = new Notice(Notice::Closing::ByItself);
    Notice* m_guest = new Notice(Notice::Closing::ByItself);
    Toast* m_toast = new Toast(m_subscription.server(), this);
    QStackedWidget* m_stack = new QStackedWidget;
    QWidget* m_picture = new QWidget;
    Placeholder* m_placeholder = new Placeholder;
    QWidget* m_side = new QWidget;
    KeyFactsView* m_keysView;
};

} // namespace lab
