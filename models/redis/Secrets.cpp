#include "models/redis/Secrets.h"

#include <QRegularExpression>

namespace lab {
namespace {

constexpr const char* stars = "******";

/// requirepass, masterauth, tls-key-file-pass, auth-pass and their like.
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
    if (name == "REDIS-CLI") // a shell line, pasted by mistake
        return words[index - 1] == "-a" || words[index - 1] == "--pass" || words[index].contains('@');
    // HELLO and MIGRATE: AUTH or AUTH2, then a password or a user and a password.
    return command.keyword(index - 1).startsWith("AUTH") || command.keyword(index - 2).startsWith("AUTH");
}

} // namespace

Command withoutSecrets(const Command& command)
{
    static const QByteArrayList carriers{"ACL", "AUTH", "CONFIG", "HELLO", "MIGRATE", "REDIS-CLI", "SENTINEL"};
    const QByteArray name = command.name();
    if (!carriers.contains(name))
        return command;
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
        for (qsizetype index = 1; index < safe.words().size(); ++index) {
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
    static const QRegularExpression login(R"(((?:redis|unix)[a-z+]*://)(?:[^,]|,(?![a-z+]+://))*@)",
                                          QRegularExpression::CaseInsensitiveOption);
    return QString::fromLatin1(text).replace(login, "\\1").toLatin1();
}

} // namespace lab
