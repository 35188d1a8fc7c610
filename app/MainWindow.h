#pragma once

#include "app/Options.h"
#include "app/Preferences.h"
#include "models/teaching/lessons/LessonRun.h"
#include "widgets/shell/ServerView.h"

namespace lab {

/// Shows one ServerView: that of the user's server, or that of the sandbox of a lesson or a demonstration.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    /// With no `preferences` it remembers nothing. Refuses a --show that the pane does not know, and a --lesson that
    /// cannot be read.
    MainWindow(const Options& options, Preferences* preferences);
    ~MainWindow() override;

    OpenServer& server() { return m_lesson ? m_lesson->server() : *(m_detour ? m_detour->sandbox : m_server); }
    ServerView& serverView() const { return *m_serverView; }
    Page& page() const { return m_serverView->page(); }
    /// Null unless one is open.
    LessonRun* lesson() const { return m_lesson.get(); }
    /// Whether the server, any lesson and the page have all come to rest.
    bool isSettled();

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    /// A stay on a throwaway sandbox for a demonstration, while the user's server stays open.
    struct Detour {
        std::unique_ptr<OpenServer> sandbox;
        QByteArray paneBefore;
        QByteArrayList keysBefore;
    };

    /// Everything with text in it, so also for a new language.
    void buildDesk(const ServerView::State& state);
    void buildViewMenu(const Appearance& appearance);
    void fillFileMenu(QMenu& menu);
    Settings savedLayoutOf(const ServerChoice& choice) const;
    /// Whether it is a server of the user's that the window has never been connected to.
    bool isStranger(const ServerChoice& choice) const;
    void openServer(const ServerChoice& choice, const Settings& settings);
    /// Runs `replace`, which ends the ServerView, once the user has given up any draft in it.
    void afterDrafts(const std::function<void()>& replace, const std::function<void()>& stay = {});
    void switchServer(const ServerChoice& choice);
    void openLesson(const LessonSource& source);
    void enterLesson(const LessonSource& source);
    void leaveLesson();
    void startDetour(const Demonstration& demonstration);
    void endDetour();
    void offerWayBack();
    void changeLanguage(std::optional<Language> language);
    void setPresenting(bool presenting);
    void exportThePicture();
    void saveChangedSettings();
    void announceDamagedPreferences();

    Preferences* m_preferences;
    ServerChoice m_choiceAtLaunch;
    std::unique_ptr<OpenServer> m_server;
    Settings m_knownSettings = defaultSettings();
    ProgressFile m_progress;
    std::unique_ptr<LessonRun> m_lesson;
    std::optional<Detour> m_detour;
    QByteArray m_paneBeforeLesson;
    bool m_mayDropDrafts = false;
    std::optional<Qt::WindowStates> m_stateBeforePresenting;
    std::unique_ptr<AppearanceMenu> m_viewMenu;
    /// It refers to all the above, so it goes first.
    std::unique_ptr<ServerView> m_serverView;
};

} // namespace lab
