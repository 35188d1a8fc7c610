#pragma once

#include "models/layout/Settings.h"
#include "widgets/shell/Appearance.h"
#include "widgets/shell/ServerView.h"

#include <QSettings>

namespace lab {

struct WindowState {
    QByteArray geometry;
    ServerView::State serverView;
};

/// What the window remembers, in an INI file. A file of a newer format is read as far as it is understood, and
/// never written.
class Preferences : public QObject {
    Q_OBJECT

public:
    static constexpr int format = 1;

    explicit Preferences(const QString& path);
    static QString standardPath();
    /// Beside the INI file.
    QString profilesPath() const;

    Appearance appearance() const;
    void setScheme(std::optional<Scheme> scheme);
    void setTextPercent(int percent);
    void setLanguage(std::optional<Language> language);

    WindowState windowState() const;
    void setWindowState(const WindowState& state);

    /// The defaults with what was saved for a connection, less any value that is no longer valid.
    Settings layoutOf(const QString& connection) const;
    void setLayoutSetting(const QString& connection, const Setting& setting);

    /// The last one that was chosen for a table; empty if none was.
    QByteArray tableEncoding() const;
    void setTableEncoding(const QByteArray& name);

    /// Whether the window has been connected to it before.
    bool knows(const QString& connection) const;
    void setKnown(const QString& connection);

    /// What was wrong with the file, or with a value that was read from it; each is given once.
    QStringList takeProblems() { return std::exchange(m_problems, {}); }

signals:
    /// The first time only.
    void unwritable(const QString& message);

private:
    void write(const QString& key, const QVariant& value);

    mutable QStringList m_problems;
    QSettings m_file;
    bool m_isUnwritable = false;
};

} // namespace lab
