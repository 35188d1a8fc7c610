#include "models/tools/paste/ProgramText.h"

#include "models/tools/paste/KnownCommands.h"
#include "models/tools/paste/Letters.h"

#include <QRegularExpression>

namespace lab::paste {
namespace {

/// The line's start without its comment, and with nothing left within its quotes.
QString bareCode(QByteArrayView line)
{
    constexpr qsizetype enough = 300;
    static const QRegularExpression quoted(R"("(?:[^"\\]|\\.)*+"?|(?<!\w)'[^']*+'?|“[^”]*+”?)");
    static const QRegularExpression comment(R"(\s(?:#|//|--\s).*|\s*\p{Han}.*)");
    return QString::fromUtf8(line.first(std::min(line.size(), enough)))
        .replace(quoted, "\"\"")
        .remove(comment)
        .simplified();
}

/// Returns whether the code has a form that no command has, whatever its name.
bool isNeverCommand(const QString& code)
{
    static const QRegularExpression form(
        R"(\A[\w.$]+ (?:[-+*/|&.:?!=]{0,2}=|<-|<<) \S)"                 // keys = r.keys()
        R"(|\A[\w.$:>-]+(?:\(| \(.*\);\z))"                             // r.set(…)
        R"(|\)(?: ?(?::|->|=>) ?[\w<>\[\]|.]*)? ?\{\z|\A[{}]|\A<\?php)" // the start or end of a block
        R"(|\A(?:GET|COPY|MOVE) (?:\S+ HTTP/[\d.]+|https?://\S+)\z)"
        R"(|\A(?i:select) (?:[*@]|.*\b(?i:from)\b|.*[,(])|\A(?i:set) (?:[-+][a-zA-Z]+\b|@|\S+ ?=\S*\z(?<! =)|\$\w))"
        R"(|\ACOPY (?:--|\S*/|\.|\S+ [./])|\A(?i:shutdown) -|\A(?i:debug) (?:and |if |&&|"")|\A[A-Z][a-z]+ [\w:]+\()");
    return code.contains(form);
}

/// Judges a line that starts with a command's name in small letters, which programs use as well.
bool isProgramWithCommandsName(const QString& code, const QByteArrayList& words, bool inProgram)
{
    static const QSet<QByteArray> sharedWords =
        wordSet("command copy debug del dump echo eval exec function info module move object ping rename reset "
                "save script shutdown sort sync time touch type unlink wait watch");
    static const QRegularExpression form(
        R"(\A(?:command|function|module|object|script) (?!(?i:count|debug|delete|docs|dump|encoding|exists|flush|freq|)"
        R"(getkeys|help|idletime|info|)"
        R"(kill|list|load|loadex|refcount|restore|stats|unload)(?: (?!\()|;?\z)))"
        R"(|\A(?:echo|eval|exec|touch|unlink|wait|sort|type|time|command|watch) (?:-|.*(?:\$[\w{(@!"]| 2?[|>]| &&)))"
        R"(|\A(?:echo|exec|eval)(?: \S+)?;\z|\Adel \S+\[.*\]\z|\Adel \S+, |\Adel self\.|\Aeval set |\Atype \S+ .*[{=])");
    const bool overflows = words.first() == "echo" || words.first() == "time" || words.first() == "exec";
    return sharedWords.contains(words.first())
           && (inProgram || code.contains(form) || (overflows && words.size() > 1 && !fitsCommand(words)));
}

/// Judges a line that starts with no command's name, and so could only be a mistyped command.
bool isProgramWithOtherName(const QString& code)
{
    static const QRegularExpression form(
        R"(\A(?:ALTER|ARG|BEGIN|CMD|COMMIT|CREATE|DECLARE|DELETE FROM|DROP|ENTRYPOINT|ENV|EXPOSE|FROM|GROUP|HTTP|INSERT|)"
        R"(JOIN|LABEL|ORDER|PATCH|POST|PUT|RUN|UPDATE|USER|VALUES|VOLUME|WHERE|WORKDIR)\b)"
        R"(|\A(?:async|auto|await|class|const|def|import|package|port|public|read|require|return|short|using|var) )"
        R"(|\A(?:for|if|while|with) .*:\z| [:+-]?= |\w\(|\{\z| [$@][a-z{_]| -[a-z] )");
    return code.contains(form);
}

} // namespace

bool isProgramText(QByteArrayView line, bool inProgram)
{
    const QString code = bareCode(line);
    const QByteArray name = leadingName(line);
    const QByteArrayList words = code.toUtf8().split(' ');
    if (isNeverCommand(code) || line.startsWith("eval \"$"))
        return true;
    if (!isStepName(name))
        return inProgram || isProgramWithOtherName(code);
    // `Set keys = jedis.keys()` declares a variable, but `RPUSH tokens a = b` is a command.
    if (words.value(2) == "=" && words.size() > 3 && !fitsCommand(words))
        return true;
    return isProgramWithCommandsName(code, words, inProgram);
}

} // namespace lab::paste
