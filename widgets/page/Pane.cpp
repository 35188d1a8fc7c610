#include "widgets/page/Pane.h"

#include "models/actions/GeneralActions.h"
#include "models/base/Bytes.h"
#include "models/base/Suggestion.h"
#include "models/patternkit/descriptor/DemoActions.h"
#include "models/patternkit/descriptor/PatternRegistry.h"
#include "models/redis/protocol/CommandFacts.h"
#include "widgets/controls/Controls.h"
#include "widgets/page/Absence.h"
#include "widgets/page/KeyFactsView.h"
#include "widgets/views/Chart.h"
#include "widgets/views/DrawnView.h"

#include <QEvent>
#include <QMenu>
#include <QShortcut>

namespace lab {

Pane::Pane(OpenServer& server, const Pattern& pattern, QWidget* parent)
    : Page(parent), m_subscription(server, pattern), m_keysView(new KeyFactsView(m_keyFacts))
{
    setObjectName(pattern.name);
    setAccessibleName(pattern.title);
    m_banner->setObjectName("banner");

    m_guest->setObjectName("guest");
    m_stack->addWidget(m_placeholder);
    m_stack->addWidget(m_picture);
    setFocusProxy(m_placeholder);

    auto* keysCard = new Card(tr("In Redis"));
    keysCard->add(m_keysView, 1);
    m_side->setLayout(columnOf({keysCard}, cardGap));
    m_side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* figures = new QWidget;
    figures->setLayout(m_figures);
    QVBoxLayout* main = columnOf({figures, m_stack}, cardGap);
    main->setStretch(1, 1);
    QHBoxLayout* body = rowOf({}, cardGap);
    body->addLayout(main, 74);
    body->addWidget(m_side, 26);

    auto* readOnly = new Notice(Notice::Closing::ByItself, this);
    readOnly->setObjectName("readOnly");
    readOnly->say(m_subscription.readOnlyReason());
    QVBoxLayout* column = columnOf({readOnly, m_guest, m_banner}, cardGap);
    column->insertLayout(0, buildHeading());
    column->addLayout(body, 1);
    setLayout(column);

    connect(m_keysView, &KeyFactsView::keyChosen, this,
            [this](const QByteArray& key) { emit keyRequested(keysPane, key); });
    connect(&m_subscription, &KeySubscription::answered, this, &Pane::refresh);
    connect(&server, &OpenServer::stateChanged, this, &Pane::refresh);
    connect(&m_subscription, &KeySubscription::layoutChanged, this, &Pane::presentGuest);
    presentGuest();
}

QLayout* Pane::buildHeading()
{
    m_purpose->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QHBoxLayout* top = rowOf({new Label(pattern().title, TextRole::Title)});
    top->addStretch();
    auto* controls = new QWidget;
    controls->setLayout(m_controls);
    top->addWidget(controls);
    QVBoxLayout* heading = columnOf({m_purpose}, 0);
    heading->insertLayout(0, top);
    return heading;
}

bool Pane::isSettled() const
{
    const QList<DrawnView*> views = findChildren<DrawnView*>();
    const QList<Chart*> charts = findChildren<Chart*>();
    return m_subscription.isSettled() && !(m_dueDemonstration && m_stack->currentWidget() == m_picture)
           && std::none_of(charts.begin(), charts.end(), [](const Chart* chart) { return chart->isBehind(); })
           && std::none_of(views.begin(), views.end(), [](const DrawnView* view) { return view->isMoving(); });
}

void Pane::announce(const QString& text, Tone tone, const Remedy& remedy)
{
    m_toast->announce(text, tone, remedy);
    arrange();
}

void Pane::showKeys(const QByteArrayList& keys)
{
    m_keyFacts.show(keys);
    setCurrentKeys(keys);
}

void Pane::addRecipeSwitch(const std::function<void()>& changed)
{
    Segmented* control = m_recipeSwitch =
        new Segmented("recipe", tr("Write the safe way, or as many tutorials do"), {tr("Safe"), tr("Naive")});
    connect(control, &Segmented::chosen, this, [this, changed](int choice) {
        m_recipe = choice == 0 ? Recipe::Safe : Recipe::Naive;
        if (changed)
            changed();
    });
    control->setEnabled(mayDemonstrate());
    addControl(control);
}

QPushButton* Pane::writingButton(const char* name, const Remedy& remedy, const QString& iconName)
{
    QPushButton* button = textButton(name, remedy.label, iconName);
    button->setEnabled(m_subscription.isWritable());
    if (remedy.act)
        connect(button, &QPushButton::clicked, this, remedy.act);
    return button;
}

QPushButton* Pane::writingMenu(const char* name, const QString& text, const std::vector<Remedy>& entries)
{
    QPushButton* button = writingButton(name, {text});
    button->setMenu(new QMenu(button));
    for (const Remedy& entry : entries)
        button->menu()->addAction(entry.label, this, entry.act);
    return button;
}

Remedy Pane::repeatable(const Remedy& gesture)
{
    m_gestures.insert(gesture.label, gesture.act);
    return {gesture.label, [this, gesture] {
                m_gestureUnderWay = gesture.label;
                gesture.act();
                m_gestureUnderWay.clear();
            }};
}

QPushButton* Pane::demonstrationButton(const char* name, const Remedy& gesture)
{
    QPushButton* button = writingButton(name, repeatable(gesture));
    button->setEnabled(mayDemonstrate());
    return button;
}

QPushButton* Pane::demonstrationMenu(const char* name, const QString& text, std::vector<Remedy> gestures)
{
    for (Remedy& gesture : gestures)
        gesture = repeatable(gesture);
    QPushButton* button = writingMenu(name, text, gestures);
    button->setEnabled(mayDemonstrate());
    return button;
}

void Pane::demonstrate(const Demonstration& demonstration)
{
    m_dueDemonstration = demonstration;
    if (m_recipeSwitch != nullptr && demonstration.recipe == Recipe::Naive) {
        m_recipeSwitch->setChoice(1);
        emit m_recipeSwitch->chosen(1);
    }
}

void Pane::playWhatIsDue()
{
    constexpr int pauseMs = 50;
    if (!std::exchange(m_hasOpened, true))
        playOpening();
    if (!m_dueDemonstration)
        return;
    if (!server().isIdle()) { // the opening uses the same keys
        QTimer::singleShot(pauseMs, this, &Pane::playWhatIsDue);
        return;
    }
    const Demonstration due = *std::exchange(m_dueDemonstration, std::nullopt);
    if (m_gestures.contains(due.gesture))
        m_gestures[due.gesture]();
    else
        server().perform(due.invocation, Origin::Typed); // which shows its result among the commands
}

bool Pane::reveal(const Command& write)
{
    const std::optional<KeyParts> parts = partsOf(write);
    if (parts)
        revealName(parts->name);
    return parts.has_value();
}

std::optional<KeyParts> Pane::partsOf(const Command& command) const
{
    for (const KeyTemplate& keys : m_subscription.settings().templatesOf(pattern().name)) {
        if (std::optional<KeyParts> parts = keys.match(firstKeyOf(command)))
            return parts;
    }
    return std::nullopt;
}

FigureTile* Pane::addFigure(const char* name, const QString& label)
{
    auto* tile = new FigureTile(server(), label);
    tile->setObjectName(name);
    addToFigures(tile, 1);
    return tile;
}

void Pane::setPicture(QLayout* picture, QWidget* focus)
{
    m_picture->setLayout(picture);
    m_picture->setFocusProxy(focus);
}

void Pane::setUsualKeyCount(int count)
{
    m_keysView->setUsualCount(count);
}

void Pane::setSideCard(Card* card, int usualKeyCount)
{
    setUsualKeyCount(usualKeyCount);
    static_cast<QVBoxLayout*>(m_side->layout())->addWidget(card, 1);
}

void Pane::setFinder(QLineEdit* finder)
{
    new QShortcut(QKeySequence::Find, this, finder, [finder] { finder->setFocus(Qt::ShortcutFocusReason); });
}

void Pane::prompt(const QWidget* anchor, const Prompt::Form& form)
{
    const bool anchored = anchor != nullptr && anchor->isVisible();
    Prompt::open(this,
                 anchored ? QRect(anchor->mapTo(this, QPoint()), anchor->size())
                          : QRect(m_stack->geometry().center(), QSize()),
                 form);
}

void Pane::prompt(const QAbstractItemView& view, const QModelIndex& index, const Prompt::Form& form)
{
    const QRect rect = view.visualRect(index);
    if (rect.isEmpty())
        prompt(nullptr, form);
    else
        Prompt::open(this, rect.translated(view.viewport()->mapTo(this, QPoint())), form);
}

void Pane::refresh()
{
    const Condition condition = present();
    const std::optional<Placeholder::Content> content = obstacle(condition);
    if (content) {
        m_placeholder->present(*content);
        for (FigureTile* tile : findChildren<FigureTile*>())
            tile->blank();
    }
    // A picker must not name something that cannot be fetched.
    m_controls->parentWidget()->setEnabled(server().state() == OpenServer::State::Online);
    m_hasData = condition.mainRead->hasAnswered();
    const bool hadFocus = window()->focusWidget() == m_placeholder;
    m_stack->setCurrentWidget(content ? m_placeholder : m_picture);
    setFocusProxy(m_stack->currentWidget());
    if (hadFocus)
        setFocus();
    // With a key of the wrong type, "In Redis" shows what is there instead.
    const bool hasKeys =
        !content
        || (condition.mainRead->failure() && condition.mainRead->failure()->kind() == Failure::Kind::WrongType);
    if (std::exchange(m_hasKeys, hasKeys) != hasKeys)
        arrange();

    if (!content && m_subscription.isSettled() && m_subscription.wantsDemo() && m_subscription.isWritable())
        playWhatIsDue();
    if (m_hasData && m_subscription.isSettled() && !m_unrevealed.empty())
        revealFirstOf(std::exchange(m_unrevealed, {}));

    if (server().state() != OpenServer::State::Online)
        m_banner->say(content ? QString() : disconnectedText(server()), Tone::Danger);
    else if (condition.problems.size() > 1)
        m_banner->say(tr("%1 (and %2 more)").arg(condition.problems.first(), grouped(condition.problems.size() - 1)),
                      Tone::Warning);
    else
        m_banner->say(condition.problems.value(0), Tone::Warning);
}

std::optional<Placeholder::Content> Pane::obstacle(const Condition& condition)
{
    const Remedy editLayout{tr("Layout…"), [this] { emit layoutRequested(); }};
    const LiveRead& read = *condition.mainRead;
    const bool hasPicture = read.hasAnswered() && !read.failure() && !condition.empty;
    if (hasPicture && server().state() != OpenServer::State::Unavailable)
        return std::nullopt;
    if (server().state() != OpenServer::State::Online
        && (server().state() != OpenServer::State::Starting || !read.hasAnswered()))
        return absenceOf(server());
    if (!read.hasAnswered())
        return {{"clock", tr("Loading…"), tr("Reading the keys.")}};
    if (!read.failure())
        return invitation();

    const QString said = read.failure()->message();
    switch (read.failure()->kind()) {
    case Failure::Kind::WrongType:
        return {{"warning",
                 tr("A key has the wrong type"),
                 tr("Pick another one, delete or rename it, or point the layout at other keys."),
                 said,
                 {editLayout},
                 Tone::Warning}};
    case Failure::Kind::Denied:
        return {{"lock",
                 tr("The server does not let this user read it"),
                 tr("Ask for the right, or point the layout at other keys."),
                 said,
                 {editLayout},
                 Tone::Warning}};
    default:
        return {{"warning", tr("The data cannot be read"), said, {}, {}, Tone::Danger}};
    }
}

Placeholder::Content Pane::invitation()
{
    QStringList templates;
    for (const KeyTemplate& keys : m_subscription.settings().templatesOf(pattern().name))
        templates << toText(keys.text());
    Placeholder::Content content{"empty", m_invitation.headline, m_invitation.explanation,
                                 tr("Looked for %1").arg(templates.join("   "))};
    if (m_subscription.isWritable() && m_invitation.add.act)
        content.remedies.push_back(m_invitation.add);
    if (m_subscription.isWritable() && isTextbook(pattern(), m_subscription.settings()))
        content.remedies.push_back(
            {tr("Load demo data"), [this] { m_subscription.perform(LoadDemo{pattern().name}); }});
    content.remedies.push_back({tr("Layout…"), [this] { emit layoutRequested(); }});
    if (content.remedies.size() < 3 && !server().isSandbox())
        content.remedies.push_back({tr("Find my keys"), [this] { emit keyRequested(overviewPane, {}); }});
    return content;
}

void Pane::revealFirstOf(const Commands& writes)
{
    if (!m_hasData) // its first read would turn it to something else
        m_unrevealed = writes;
    for (const Command& write : writes) {
        if (reveal(write))
            return;
    }
}

void Pane::presentGuest()
{
    QStringList sentences;
    QByteArrayList names;
    for (const Setting& setting : m_subscription.settings().all()) {
        if (setting.guest && setting.belongsTo(pattern().name)) {
            sentences << tr("%1 is drawn as if it fitted %2.")
                             .arg(toShortText(setting.guest->key, 40), toText(setting.value));
            names << setting.name;
        }
    }
    m_guest->say(sentences.join(u' '), Tone::Accent, {tr("Stop"), [this, names] {
                                                          for (const QByteArray& name : names)
                                                              m_subscription.perform(ShowAs{name});
                                                      }});
}

void Pane::setPresenting(bool presenting)
{
    m_isPresenting = presenting;
    arrange();
}

void Pane::showEvent(QShowEvent* /*event*/)
{
    m_subscription.setActive(true);
    arrange();
    refresh();
}

void Pane::hideEvent(QHideEvent* /*event*/)
{
    m_subscription.setActive(false);
}

void Pane::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void Pane::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        arrange();
}

/// By the room that the host has, and not by its own size, which depends on what is decided here.
void Pane::arrange()
{
    const Theme theme(this);
    const QWidget* host =
        parentWidget() != nullptr ? parentWidget()->parentWidget() : nullptr; // the parent is its viewport
    const QSize room = host != nullptr ? host->size() : size();
    m_side->setMinimumWidth(theme.px(m_sideWidth));
    m_side->setMaximumWidth(theme.px(380));
    m_side->setVisible(!m_isPresenting && m_sideWidth > 0 && m_hasKeys
                       && room.width() >= theme.px((m_side->layout()->count() > 1 ? 450 : 490) + m_sideWidth));
    m_figures->parentWidget()->setVisible(m_hasKeys && m_figures->count() > 0);
    m_purpose->setVisible(room.height() >= theme.px(400));
    const QList<FigureTile*> tiles = findChildren<FigureTile*>();
    for (FigureTile* tile : tiles)
        tile->setCompact(room.height() < theme.px(540) && tiles.size() == m_figures->count());

    // Over the title, which is what can best be spared.
    const int besideControls = width() - m_controls->sizeHint().width() - cardGap;
    const int toastWidth = besideControls >= theme.px(400) ? besideControls : width();
    const int headingHeight = m_purpose->isHidden() ? 0 : m_purpose->geometry().bottom() + 2;
    m_toast->setGeometry(0, 0, toastWidth, std::max(headingHeight, m_toast->heightForWidth(toastWidth)));
}

} // namespace lab
