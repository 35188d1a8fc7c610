#pragma once

#include <QStringList>

namespace lab::racing {

/// Keeps what a user had typed into a card's fields each time that an opened race took its place.
class ReplacedFields {
public:
    /// `example` is what the fields hold before anything is typed.
    explicit ReplacedFields(QStringList example = {}) : m_untyped(std::move(example)) {}

    /// Notes that an opened race has changed the fields, and returns whether it has replaced something typed.
    bool replace(const QStringList& before, const QStringList& after)
    {
        if (before == after)
            return false;
        const bool wasTyped = before != std::exchange(m_untyped, after);
        if (wasTyped && !m_kept.contains(before))
            m_kept << before;
        return wasTyped;
    }

    /// Notes that `kept` is in the fields again, in place of `before`.
    void bringBack(const QStringList& before, const QStringList& kept)
    {
        replace(before, kept);
        m_untyped.clear();
        m_kept.removeAll(kept);
    }

    /// Returns the replaced fields, the oldest first.
    const QList<QStringList>& kept() const { return m_kept; }
    /// Returns the fields as they are, or the last replaced ones while an opened race stands there unchanged.
    QStringList lastTyped(const QStringList& now) const
    {
        return now == m_untyped && !m_kept.isEmpty() ? m_kept.last() : now;
    }

private:
    QStringList m_untyped; ///< The example, or the race that was opened last.
    QList<QStringList> m_kept;
};

} // namespace lab::racing
