#pragma once

#include "models/patternkit/recognition/Dates.h"

#include <map>

namespace lab::discovery {

/// What the names of a group's keys have in common: fixed texts, and between them columns that may vary. If the names
/// do not fit a requested form, the KeyTemplate that is returned has isUsed() false.
class NameShape {
public:
    using Dating = KeyTemplate::Dating;

    /// There is one more text than there are columns.
    NameShape(QByteArrayList texts, std::vector<NameColumn> columns, Instant now);

    /// Returns the template in which all that varies is one placeholder.
    KeyTemplate named(const QByteArray& placeholder) const { return spell({}, placeholder); }
    /// Returns the template with no placeholder, for a group of one key.
    KeyTemplate single() const { return spell({}, {}); }
    /// Returns the template with a date in it. With no placeholder, nothing but the date may vary.
    KeyTemplate dated(Dating dating, const QByteArray& placeholder = {}) const;
    KeyTemplate windowed(const QByteArray& placeholder) const;

    const std::optional<WindowReading>& window() const { return m_window; }
    /// Returns whether the names have a month or a day in them.
    bool isDated() const { return !m_dates.empty() && m_dates.front().dating != Dating::Year; }
    /// Returns whether there is a column that is neither a date nor a window's number.
    bool mayHaveNames() const { return hasNameColumn(false); }
    /// Returns whether there is a column that is neither a date nor a window's number, and does vary.
    bool hasNames() const { return hasNameColumn(true); }
    const std::vector<NameColumn>& columns() const { return m_columns; }

    /// Returns what all the keys start with, up to the first column.
    const QByteArray& prefix() const { return m_texts.first(); }
    /// Returns the words that all the keys have.
    QByteArrayList words() const;
    /// Returns the shape as it is shown to people, such as `user:<id>:<yyyyMM>`.
    QByteArray label() const;
    QByteArray glob() const;

private:
    /// The text between angle brackets, such as `yyyy`, for each column that is not part of the name.
    using Brackets = std::map<size_t, QByteArray>;

    static Brackets bracketsOf(const DateReading& reading);
    bool varies(size_t column) const
    {
        return m_columns[column].count(m_columns[column].first()) < m_columns[column].size();
    }
    bool isTime(size_t column) const;
    bool hasNameColumn(bool mustVary) const;
    /// Returns the first and the last of the columns that make up the name.
    std::optional<std::pair<size_t, size_t>> nameAmong(const Brackets& brackets) const;
    KeyTemplate spell(const Brackets& brackets, const QByteArray& placeholder) const;

    QByteArrayList m_texts;
    std::vector<NameColumn> m_columns;
    std::vector<DateReading> m_dates;
    std::optional<WindowReading> m_window;
};

} // namespace lab::discovery
