#include "models/tools/console/InputHistory.h"

#include "models/actions/Script.h"
#include "models/tools/console/TypedText.h"

namespace lab::console {

void InputHistory::setEntries(const QStringList& entries)
{
    m_entries = entries.mid(std::max<qsizetype>(0, entries.size() - mostEntries));
}

void InputHistory::add(const QString& text)
{
    const QString entry = text.trimmed();
    if (entry.isEmpty() || entry.size() > longestEntry || entry == m_entries.value(m_entries.size() - 1))
        return;
    // Line by line too, as a command may stand in a comment or behind a quote that was left open.
    for (QString line : splitSteps(entry) + entry.split(u'\n')) {
        if (mayHoldSecret(line.toUtf8()) || mayHoldSecret(line.remove(u'#').toUtf8()))
            return;
    }
    setEntries(m_entries + QStringList{entry});
}

QStringList InputHistory::matching(const QString& part) const
{
    QStringList found = m_entries.filter(part, Qt::CaseInsensitive);
    std::reverse(found.begin(), found.end());
    found.removeDuplicates();
    return found;
}

QString HistoryCursor::move(const InputHistory& history, int steps, const QString& shown)
{
    const QStringList& entries = history.entries();
    if (m_age == 0)
        m_draft = shown;
    m_age = std::clamp<qsizetype>(m_age - steps, 0, entries.size());
    return entries.value(entries.size() - m_age, m_draft);
}

} // namespace lab::console
