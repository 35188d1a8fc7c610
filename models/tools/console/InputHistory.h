#pragma once

#include <QStringList>

namespace lab::console {

/// What was typed, oldest first. It takes nothing that may hold a password.
class InputHistory {
public:
    static constexpr qsizetype mostEntries = 500;
    static constexpr qsizetype longestEntry = 20'000;

    const QStringList& entries() const { return m_entries; }
    void setEntries(const QStringList& entries);
    void add(const QString& text);
    /// The entries that contain `part` in any case, newest first and each once.
    QStringList matching(const QString& part) const;

private:
    QStringList m_entries;
};

/// One field's way through a history with Up and Down, which leads back to what was being typed.
class Recall {
public:
    /// The text to show in place of `shown`. Negative steps go back in time.
    QString move(const InputHistory& history, int steps, const QString& shown);
    void reset() { *this = Recall(); }
    bool isInThePast() const { return m_age > 0; }

private:
    qsizetype m_age = 0; ///< 1 for the newest entry, and 0 for the draft
    QString m_draft;
};

} // namespace lab::console
