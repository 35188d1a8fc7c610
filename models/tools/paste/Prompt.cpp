#include "models/tools/paste/Prompt.h"

#include "models/tools/paste/KnownCommands.h"
#include "models/tools/paste/Letters.h"

#include <QRegularExpression>

namespace lab::paste {
namespace {

using Prompt = Prompted::Prompt;

QByteArrayView whereAPromptMayBe(QByteArrayView line)
{
    constexpr qsizetype longestPrompt = 200;
    return line.first(std::min(line.size(), longestPrompt));
}

QByteArrayView afterFirstWord(QByteArrayView text)
{
    const qsizetype closing = text.startsWith('"') || text.startsWith('\'') ? text.indexOf(text.front(), 1) : -1;
    return withoutIndent(text.sliced(closing < 0 ? firstWord(text).size() : closing + 1));
}

/// No command is left if an option makes redis-cli do something else, as `--scan` and `--eval` do.
Prompted afterClientOptions(QByteArrayView text)
{
    static const QSet<QByteArray> withValue =
        wordSet("-h -p -s -a -u -n -r -i -d -t --user --pass --sni --cacert --cacertdir --cert --key");
    static const QSet<QByteArray> alone =
        wordSet("-c -e -2 -3 -4 -6 --raw --no-raw --csv --json --tls --insecure --askpass --no-auth-warning");
    QByteArrayList leftOut;
    while (text.startsWith('-')) {
        const QByteArray option = firstWord(text).toByteArray();
        if (option == "-n" || option == "-r")
            leftOut << option + ' ' + firstWord(afterFirstWord(text)).toByteArray();
        if (withValue.contains(option))
            text = afterFirstWord(text);
        else if (!alone.contains(option))
            return {Prompt::Doubtful, {}, true};
        text = afterFirstWord(text);
    }
    return {Prompt::Doubtful, text, true, leftOut};
}

std::optional<Prompted> splitClientCall(QByteArrayView line)
{
    static const QRegularExpression call(
        R"(^(?:(?!#)[^"']*?[$#%>][\s\xa0\xc2]*)??(?:sudo )?(?:(?:docker|kubectl)\b.*? )?)"
        R"((?:\S*[/\\])?(?:redis|valkey)-cli(?:\.exe)?(?=\s|\xc2\xa0|$))");
    const QByteArrayView start = whereAPromptMayBe(line);
    if (!start.contains("-cli") || isStepName(leadingName(line)))
        return std::nullopt;
    const QRegularExpressionMatch match = call.match(QString::fromLatin1(start));
    if (!match.hasMatch())
        return std::nullopt;
    return afterClientOptions(withoutIndent(line.sliced(match.capturedEnd())));
}

/// `name` is what stands before the `>`.
Prompt promptNamed(QByteArrayView name, QByteArrayView rest)
{
    static const QRegularExpression console(
        R"(^(?:(?:redis|valkey)(?:-cli)?(?: \S+)? ?|not connected|([^"'<#]+:\d{1,5}))(?:\[\d+\])?(?:\([\w ]+\))?$)",
        QRegularExpression::CaseInsensitiveOption);
    if (name.isEmpty())
        return Prompt::Doubtful;
    const bool oneWord = firstWord(name).size() == name.size();
    const QRegularExpressionMatch match = console.match(QString::fromLatin1(name));
    if (match.hasMatch() && (oneWord || match.capturedLength(1) == 0))
        return Prompt::Certain;
    const bool beforeStep = isStepName(leadingName(rest));
    if (match.hasMatch()) {
        // A connection's name may have spaces, but so has `SET a:1>b 2`.
        const bool isStep = isStepName(leadingName(name)) && (!beforeStep || leadingName(name).isUpper());
        return isStep ? Prompt::None : Prompt::Doubtful;
    }
    return beforeStep && leadingName(name) == name && !name.contains("sql") ? Prompt::Doubtful : Prompt::None;
}

Prompted splitConsolePrompt(QByteArrayView line)
{
    for (const QByteArrayView sign : {">", "&gt;", "＞"}) {
        const qsizetype position = whereAPromptMayBe(line).indexOf(sign);
        if (position < 0)
            continue;
        const QByteArrayView rest = withoutIndent(line.sliced(position + sign.size()));
        if (const Prompt prompt = promptNamed(line.first(position), rest); prompt != Prompt::None)
            return {prompt, rest};
    }
    return {Prompt::None, line};
}

} // namespace

Prompted splitPrompt(QByteArrayView line)
{
    static const QSet<QByteArray> alsoInShells =
        wordSet("command echo exec info ping reset script shutdown sort sync time touch type unlink wait watch");
    if (line.startsWith("//"))
        return {Prompt::None, line};
    Prompted console = splitConsolePrompt(line);
    if (console.prompt == Prompt::Certain)
        return console;
    const bool beforeStep = console.prompt != Prompt::None && isStepName(leadingName(console.rest));
    if (const std::optional<Prompted> call = beforeStep ? std::nullopt : splitClientCall(line))
        return *call;
    if (line.startsWith('>') && !beforeStep) {
        const Prompted quoted = splitConsolePrompt(console.rest);
        return quoted.prompt == Prompt::None ? console : quoted;
    }
    if (line.startsWith('$')) {
        const QByteArrayView rest = withoutIndent(line.sliced(1));
        const QByteArray name = leadingName(rest);
        if (rest.size() < line.size() - 1 && isStepName(name) && !alsoInShells.contains(name))
            return {Prompt::Doubtful, rest};
    }
    return console;
}

} // namespace lab::paste
