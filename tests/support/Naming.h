#pragma once

#include <QByteArrayList>
#include <QDate>
#include <QMap>
#include <QRandomGenerator>

namespace lab::test {

/// How an application spells its keys: as its project does, or in a way that a seed decides.
class Naming {
public:
    /// 0 for the project's own.
    explicit Naming(quint32 seed);

    /// `form` has its parts with spaces between: `$` for the name, `@` for the date, and words, of which
    /// `sign|checkin|ci` is the project's own and two that others might use. `dateFormat` is the project's own.
    QByteArray key(const QByteArray& form, const QByteArray& name = {}, QDate date = {},
                   const QByteArray& dateFormat = {});

private:
    QByteArray spelt(QDate date, const QByteArray& ownFormat) const;

    quint32 m_seed;
    QRandomGenerator m_random;
    QByteArray m_prefix;
    QByteArray m_separator = ":";
    bool m_nameComesFirst = false;
    bool m_tagsTheName = false;
    int m_dateForm = 0;
    QMap<QByteArray, QByteArray> m_words;
};

} // namespace lab::test
