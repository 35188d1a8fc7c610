#include "models/redis/protocol/Secrets.h"

#include "models/redis/protocol/CommandFacts.h"

#include <QRegularExpression>

namespace lab {
namespace {

constexpr const char* stars = "******";

/// Returns whether a setting holds a password, as requirepass, masterauth, tls-key-file-pass and auth-pass do.
bool namesSecret(const QByteArray& setting)
{
    const QByteArray name = setting.toLower();
    return name.endsWith("pass") || name.endsWith("auth");
}

bool isSecret(const Command& command, const QByteArray& name, qsizetype index)
{
    const QByteArrayList& words = command.words();
    if (name == "AUTH")
        return true;
    if (name == "ACL") {
        const bool setsPassword = !words[index].isEmpty() && QByteArrayView("><#!").contains(words[index].front());
        return index > 2 && setsPassword;
    }
    if (name == "CONFIG" || name == "SENTINEL")
        return command.keyword(1) != "GET" && index > 2 && namesSecret(words[index - 1]);
    // HELLO and MIGRATE: AUTH or AUTH2, then a password or a user and a password.
    return command.keyword(index - 1).startsWith("AUTH") || command.keyword(index - 2).startsWith("AUTH");
}

/// Hides the passwords in a line that was meant for a shell, such as `REDISCLI_AUTH=secret redis-cli` or `docker exec r
/// valkey-cli -a secret`.
Command withoutShellSecrets(const Command& line)
{
    static const QRegularExpression tool(R"((?:redis|valkey|keydb)-(?:cli|benchmark|server)(?:\.exe)?\z)",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression assignment(R"(\A[\w$:-]*(?:auth|pass|password)=\K.*)",
                                               QRegularExpression::CaseInsensitiveOption
                                                   | QRegularExpression::DotMatchesEverythingOption);
    QByteArrayList words = line.words();
    std::optional<qsizetype> toolAt;
    for (qsizetype index = 0; index < words.size(); ++index) {
        const QString word = QString::fromLatin1(words[index]);
        const QByteArray option = toolAt ? line.words()[index - 1] : QByteArray();
        if (option == "-a" || (option.startsWith("--") && namesSecret(option) && option != "--askpass")
            || (toolAt && word.contains(u'@')) || withoutLogins(words[index]) != words[index]) {
            words[index] = stars;
        } else if (toolAt && !word.startsWith(u'-')
                   && withoutSecrets(Command(words.mid(index))).words() != words.mid(index)) {
            return Command(words.first(index) + withoutSecrets(Command(words.mid(index))).words());
        } else {
            words[index] = QString(word).replace(assignment, stars).toLatin1();
        }
        if (tool.match(word).hasMatch() || word.endsWith(u'>')) // A word that ends in > is the tool's prompt.
            toolAt = index;
    }
    return Command(words);
}

} // namespace

Command withoutSecrets(const Command& command)
{
    constexpr qsizetype longestShellLine = 40;
    static const QByteArrayList carriers{"ACL", "AUTH", "CONFIG", "HELLO", "MIGRATE", "SENTINEL"};
    const QByteArray name = command.name();
    if (!carriers.contains(name)) {
        const bool holdsData = writeFacts(command) || isKnownRead(command) || name == "EVALSHA" || name == "SQL";
        return holdsData || command.words().size() > longestShellLine ? command : withoutShellSecrets(command);
    }
    QByteArrayList words = command.words();
    for (qsizetype index = 1; index < words.size(); ++index) {
        if (isSecret(command, name, index))
            words[index] = stars;
    }
    return Command(words);
}

Reply withoutSecrets(const Command& command, const Reply& reply)
{
    if (reply.isError()) {
        const Command safe = withoutSecrets(command);
        QByteArray message = reply.toBytes();
        for (qsizetype index = 0; index < safe.words().size(); ++index) {
            if (safe.words()[index] == command.words()[index])
                continue;
            for (const char quote : {'\'', '`'})
                message.replace(QByteArray(quote + command.words()[index] + quote), stars);
        }
        return {Reply::Type::Error, message};
    }
    if (command.name() != "CONFIG" || command.keyword(1) != "GET" || reply.elements().empty())
        return reply;
    QByteArrayList pairs = reply.toList();
    for (qsizetype index = 1; index < pairs.size(); index += 2) {
        if (namesSecret(pairs[index - 1]) && !pairs[index].isEmpty())
            pairs[index] = stars;
    }
    return Reply::strings(pairs);
}

QByteArray withoutLogins(const QByteArray& text)
{
    static const QRegularExpression login(R"(((?:redis|valkey|unix)[a-z+]*://)(?:[^,]|,(?![a-z+]+://))*@)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression option(R"((?:://[^\s?]*\?(?:\S*&)?|,\s*)\w*password\s*=\s*\K[^\s&,]*)",
                                           QRegularExpression::CaseInsensitiveOption);
    return QString::fromLatin1(text).replace(login, "\\1").remove(option).toLatin1();
}

} // namespace lab
