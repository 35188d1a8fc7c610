#include "app/MainWindow.h"

#include "models/patterns/Patterns.h"
#include "widgets/common/Controls.h"
#include "widgets/pane/PaneHost.h"
#include "widgets/patterns/Panes.h"
#include "widgets/shell/CommandsPanel.h"
#include "widgets/shell/Sidebar.h"
#include "widgets/shell/TopBar.h"
#include "widgets/theme/Paint.h"

#include <QScreen>
#include <QShortcut>

namespace lab {
namespace {

constexpr QSize usualSize(1440, 900);
constexpr const char* firstPane = "checkin";

QString connectionName(const ServerChoice& choice)
{
    return choice.endpoint ? choice.endpoint->label() : "sandbox";
}

} // namespace

MainWindow::MainWindow(const Options& options, Preferences* preferences)
    : m_preferences(preferences), m_connectionName(connectionName(options.server)),
      m_server(options.server, options.settingsOver(preferences != nullptr ? preferences->layoutOf(m_connectionName)
                                                                           : defaultSettings()))
{
    m_server.start(); // first, so that Redis starts while the window is built
    Appearance appearance = preferences != nullptr ? preferences->appearance() : Appearance();
    if (options.scheme)
        appearance.scheme = options.scheme;
    appearance.apply();
    setWindowIcon(icon("keyspace-lab"));
    setMinimumSize(640, 480);
    buildShell(appearance);
    addShortcuts();
    listenToServer();
    restore(options);

    for (const Assignment& shown : options.shown)
        naming("--show", [&] { m_pane->select(shown.name, shown.value); });
    if (m_server.isStandIn())
        m_pane->announce(
            tr("Another window has your sandbox. This one uses a throwaway sandbox, so its edits are not kept."),
            Tone::Warning);
}

MainWindow::~MainWindow() = default;

void MainWindow::buildShell(const Appearance& appearance)
{
    auto* appearanceMenu = new AppearanceMenu(appearance, this);
    if (m_preferences != nullptr) {
        connect(appearanceMenu, &AppearanceMenu::schemeChosen, this,
                [this](std::optional<Scheme> scheme) { m_preferences->setScheme(scheme); });
        connect(appearanceMenu, &AppearanceMenu::textPercentChosen, this,
                [this](int percent) { m_preferences->setTextPercent(percent); });
    }
    m_sidebar = new Sidebar;
    m_topBar = new TopBar(m_server, appearanceMenu);
    connect(m_topBar, &TopBar::patternChosen, this, &MainWindow::openPane);
    m_commands = new CommandsPanel(m_server);
    connect(m_sidebar, &Sidebar::patternChosen, this, &MainWindow::openPane);

    m_panes = new PaneHost;
    m_splitter = new QSplitter(Qt::Vertical);
    m_splitter->setHandleWidth(cardGap);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_panes);
    m_splitter->addWidget(m_commands);
    m_splitter->setStretchFactor(0, 1);
    m_splitter->setContentsMargins(14, 10, 14, 12);

    auto* rule = new QWidget;
    rule->setFixedWidth(1);
    rule->setAutoFillBackground(true);
    rule->setBackgroundRole(QPalette::Mid);
    QVBoxLayout* column = columnOf({m_topBar}, 0);
    column->addLayout(rowOf({m_sidebar, rule, m_splitter}, 0), 1);
    m_content = std::make_unique<QWidget>();
    m_content->setLayout(column);
    setLayout(columnOf({m_content.get()}));
}

void MainWindow::addShortcuts()
{
    new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_Q), this, this, &QWidget::close);
    new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_L), this, this, [this] { m_commands->commandLine().setFocus(); });
    for (const std::ptrdiff_t steps : {-1, 1}) {
        new QShortcut(
            QKeySequence(Qt::CTRL | (steps < 0 ? Qt::Key_PageUp : Qt::Key_PageDown)), this, this, [this, steps] {
                const std::ptrdiff_t next = &m_pane->pattern() - patterns().data() + steps + std::ssize(patterns());
                openPane(patterns()[static_cast<size_t>(next) % patterns().size()]);
            });
    }
    int key = Qt::Key_1;
    for (const Pattern& pattern : patterns()) {
        if (key <= Qt::Key_9)
            new QShortcut(QKeySequence(Qt::CTRL | static_cast<Qt::Key>(key++)), this, this,
                          [this, &pattern] { openPane(pattern); });
    }
}

void MainWindow::listenToServer()
{
    connect(&m_server, &Server::refused, this, [this](const Failure& failure) {
        m_pane->announce(failure.message(), failure.kind() == Failure::Kind::Cancelled ? Tone::Accent : Tone::Danger);
    });
    connect(&m_server, &Server::remarked, this,
            [this](const QString& remark) { m_pane->announce(remark, Tone::Accent); });
    connect(&m_server, &Server::consentNeeded, this, [this](const Invocation& invocation, const QString& reason) {
        confirm(this, tr("%1?").arg(invocation.title), reason, tr("Go ahead"),
                [this, invocation] { m_server.performUnrecorded(invocation); });
    });
    connect(&m_server, &Server::settingsChanged, this, &MainWindow::saveChangedSettings);
}

void MainWindow::restore(const Options& options)
{
    const WindowState state = m_preferences != nullptr ? m_preferences->windowState() : WindowState();
    if (options.size)
        resize(*options.size);
    else if (!restoreGeometry(state.geometry))
        resize(m_preferences != nullptr ? usualSize.boundedTo(screen()->availableSize()) : usualSize);
    if (options.size || !m_splitter->restoreState(state.splitter)) {
        const int commands = Theme(this).px(80 + 22 * std::clamp(height() / 200, 3, 8));
        m_splitter->setSizes({height() - commands, commands});
    }
    m_commands->commandLine().setHistory(state.history);

    const auto remembered = std::find_if(patterns().begin(), patterns().end(),
                                         [&](const Pattern& each) { return each.name == state.pane; });
    if (options.pane != nullptr)
        openPane(*options.pane);
    else
        openPane(remembered != patterns().end() ? *remembered : patternNamed(firstPane));
}

void MainWindow::openPane(const Pattern& pattern)
{
    if (m_pane != nullptr && &m_pane->pattern() == &pattern)
        return;
    const bool keepsFocus = m_sidebar->hasFocus() && m_pane != nullptr;
    m_pane = m_panes->findChild<Pane*>(QString::fromUtf8(pattern.name));
    if (m_pane == nullptr) {
        m_pane = createPane(m_server, pattern);
        connect(m_pane, &Pane::layoutRequested, m_topBar, &TopBar::editLayout);
    }
    m_panes->setCurrent(m_pane);
    if (!keepsFocus)
        m_pane->setFocus();
    m_topBar->setPane(*m_pane);
    m_sidebar->setCurrentPattern(pattern);
    setWindowTitle(pattern.title);
}

/// Only what changes in the window is saved, so that --set holds for one run.
void MainWindow::saveChangedSettings()
{
    const Settings before = std::exchange(m_knownSettings, m_server.settings());
    for (const Setting& setting : m_knownSettings.all()) {
        if (m_preferences != nullptr && before.value(setting.name) != setting.value)
            m_preferences->setLayoutSetting(m_connectionName, setting);
    }
}

bool MainWindow::event(QEvent* event)
{
    // With large text in a small window, the sidebar gives its room to the picture.
    if (m_topBar != nullptr && (event->type() == QEvent::Resize || event->type() == QEvent::FontChange)) {
        const bool fits = width() >= Theme(this).px(880);
        m_sidebar->setVisible(fits);
        m_topBar->setSidebarWidth(fits ? m_sidebar->sizeHint().width() : 0);
    }
    return QWidget::event(event);
}

void MainWindow::closeEvent(QCloseEvent* /*event*/)
{
    if (m_preferences != nullptr)
        m_preferences->setWindowState(
            {saveGeometry(), m_splitter->saveState(), m_pane->pattern().name, m_commands->commandLine().history()});
}

} // namespace lab
