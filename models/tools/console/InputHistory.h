#pragma once

#include <QStringList>

namespace lab::console {

/// Holds what was typed, oldest first. It takes nothing that may hold a password.
class InputHistory {
public:
    static constexpr qsizetype mostEntries = 500;
    static constexpr qsizetype longestEntry = 20'000; ///< In characters.

    const QStringList& entries() const { return m_entries; }
    void setEntries(const QStringList& entries);
    void add(const QString& text);
    /// Returns the entries that contain `part`, ignoring case, newest first and each once.
    QStringList matching(const QString& part) const;

private:
    QStringList m_entries;
};

/// The position of one input field in a history. Up and Down move it, and lead back to what was being typed.
class HistoryCursor {
public:
    /// Moves by `steps`, which are negative for older entries, and returns the text to show in place of `shown`.
    QString move(const InputHistory& history, int steps, const QString& shown);
    void reset() { *this = HistoryCursor(); }
    bool isInThePast() const { return m_age > 0; }

private:
    qsizetype m_age = 0; ///< 1 for the newest entry, and 0 for the draft.
    QString m_draft;
};

} // namespace lab::console
