#include "models/redis/protocol/Command.h"

#include "models/base/Bytes.h"

#include <QStringList>

namespace lab {

QString Command::toLine() const
{
    QStringList line;
    for (const QByteArray& word : m_words)
        line << toWord(word);
    return line.join(u' ');
}

QString Command::toShortLine() const
{
    constexpr qsizetype most = 400;
    QByteArrayList words = m_words.mid(0, most);
    if (const QByteArrayList lua = luaLines(); !lua.isEmpty())
        words[1] = lua.first() + " …";
    QString line;
    for (const QByteArray& word : std::as_const(words)) {
        line += toWord(word.left(most)) + u' ';
        if (line.size() > most)
            return line.left(most) + u'…';
    }
    line.chop(1);
    return line;
}

QByteArrayList Command::luaLines() const
{
    return name() == "EVAL" && key().trimmed().contains('\n') ? key().trimmed().split('\n') : QByteArrayList();
}

Commands inChunks(const Command& head, const QByteArrayList& arguments)
{
    constexpr qsizetype chunk = 1000;
    Commands commands;
    for (qsizetype first = 0; first < arguments.size(); first += chunk)
        commands.emplace_back(head.words() + arguments.mid(first, chunk));
    return commands;
}

Commands commandPerKey(const QByteArray& name, const QByteArrayList& keys)
{
    Commands commands;
    for (const QByteArray& key : keys)
        commands.emplace_back(QByteArrayList{name, key});
    return commands;
}

} // namespace lab
