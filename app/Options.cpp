#include "app/Options.h"

#include "models/base/Bytes.h"
#include "models/base/Suggestion.h"
#include "models/patternkit/descriptor/PatternRegistry.h"
#include "models/redis/transport/Tunnel.h"
#include "models/sandbox/SandboxFolder.h"

#include <QCommandLineParser>
#include <QFile>
#include <QRegularExpression>

namespace lab {
namespace {

struct OptionRule {
    QByteArray name;
    const char* valueName; ///< The value's name in the help, or empty for a switch.
    QList<Mode> modes;
    QString help;
};

std::vector<OptionRule> optionRules()
{
    const QList<Mode> connecting{Mode::Window, Mode::Screenshot, Mode::Run};
    const QList<Mode> showing{Mode::Window, Mode::Screenshot};
    return {
        {"url", "URL", connecting,
         Tr::tr("redis[s]://[user:password@]host[:port][/db], unix:///path "
                "or\nredis+sentinel://host:port[,host:port]/master[/db]; else a sandbox")},
        {"cacert", "FILE", connecting, Tr::tr("use TLS, and trust this CA in place of the system's")},
        {"cert", "FILE", connecting, Tr::tr("use TLS with this client certificate")},
        {"key", "FILE", connecting, Tr::tr("the client certificate's private key")},
        {"sni", "NAME", connecting, Tr::tr("use TLS, and expect this name in the server's certificate")},
        {"map", "ANNOUNCED=ADDRESS", connecting,
         Tr::tr("where a node that a cluster or a Sentinel announces is; repeatable")},
        {"ssh", "[USER@]HOST[:PORT]", connecting, Tr::tr("reach the server through this host, with ssh")},
        {"sandbox", "", connecting, Tr::tr("the window's kept sandbox, not a throwaway one")},
        {"read-only", "", connecting, Tr::tr("refuse every write before it is sent")},
        {"writable", "", showing, Tr::tr("allow writing to the server of --url, which else opens read-only")},
        {"set", "pattern.setting=VALUE", connecting, Tr::tr("a key template or another setting; repeatable")},
        {"pane", "NAME", showing, Tr::tr("the pane to open: %1").arg(toText(paneNames().join(", ")))},
        {"show", "name=VALUE", showing, Tr::tr("what to select in it, such as user=1225; repeatable")},
        {"lesson", "NAME|FILE", showing, Tr::tr("open a built-in lesson, such as tour, or a file")},
        {"present", "", showing, Tr::tr("presentation mode")},
        {"lang", "en|zh_CN", connecting + QList{Mode::Actions, Mode::Check}, Tr::tr("the language; else the system's")},
        {"theme", "light|dark", showing, Tr::tr("the colours")},
        {"size", "WxH", showing, Tr::tr("the window's size, such as 1440x900")},
        {"json",
         "",
         {Mode::Run, Mode::Actions, Mode::Check},
         Tr::tr("print one JSON object for each step, action or check")},
        {"pasted", "", {Mode::Run}, Tr::tr("read the file as text copied from a tutorial")},
        {"keep-going", "", {Mode::Run}, Tr::tr("go on after a step has failed")},
        {"help", "", {Mode::Help}, Tr::tr("print this text")},
        {"version", "", {Mode::Version}, Tr::tr("print the version")},
    };
}

/// Arguments go through the parser as Latin-1, which keeps every byte.
QByteArray valueOf(const QCommandLineParser& parser, const char* name)
{
    return parser.value(name).toLatin1();
}

std::vector<Assignment> assignments(const QCommandLineParser& parser, const char* name)
{
    std::vector<Assignment> all;
    for (const QString& value : parser.values(name)) {
        const qsizetype equals = value.indexOf(u'=');
        if (equals < 0)
            refuse(Tr::tr("--%1: %2 is not name=value").arg(name, toShortText(value.toLatin1())));
        all.push_back({value.left(equals).toLatin1(), value.mid(equals + 1).toLatin1()});
    }
    return all;
}

void readMode(Options& options, QStringList words)
{
    if (words.isEmpty())
        return;
    const QByteArrayList names{"screenshot", "run", "actions", "check"};
    const QByteArray name = words.takeFirst().toLatin1();
    if (name.contains("://") || name.contains("password="))
        refuse(Tr::tr("put --url before a server's URL"));
    if (!names.contains(name))
        refuseUnknown(Tr::tr("unknown command %1"), name, names);
    options.mode = std::array{Mode::Screenshot, Mode::Run, Mode::Actions, Mode::Check}.at(
        static_cast<size_t>(names.indexOf(name)));
    const qsizetype files = options.mode == Mode::Actions || options.mode == Mode::Check ? 0 : 1;
    if (words.size() != files)
        refuse((files == 0 ? Tr::tr("%1 takes no file") : Tr::tr("%1 takes one FILE")).arg(toText(name)));
    options.file = QFile::decodeName(words.value(0).toLatin1());
}

ServerChoice readServer(const QCommandLineParser& parser, Mode mode)
{
    if (parser.isSet("read-only") && parser.isSet("writable"))
        refuse(Tr::tr("--read-only and --writable contradict each other; give one"));
    const bool isReadOnly =
        parser.isSet("read-only") || (parser.isSet("url") && mode != Mode::Run && !parser.isSet("writable"));
    ServerChoice choice{.access = isReadOnly ? Client::Access::ReadOnly : Client::Access::ReadWrite,
                        .staysReadOnly = parser.isSet("read-only")};
    if (!parser.isSet("url")) {
        for (const char* option : {"cacert", "cert", "key", "sni", "map", "ssh", "writable"}) {
            if (parser.isSet(option))
                refuse(Tr::tr("--%1 needs --url").arg(option));
        }
        if (mode == Mode::Window || parser.isSet("sandbox"))
            choice.keptFolder = SandboxFolder::standardPath();
        return choice;
    }
    if (parser.isSet("sandbox"))
        refuse(Tr::tr("--url and --sandbox name different servers; give one"));
    Endpoint& endpoint = choice.endpoint.emplace(
        withNameInErrors("--url", [&] { return Endpoint::fromUrl(QString::fromUtf8(valueOf(parser, "url"))); }));
    if (!endpoint.password && !qEnvironmentVariableIsEmpty("REDISCLI_AUTH")) {
        endpoint.password = qgetenv("REDISCLI_AUTH");
        endpoint.isPasswordOptional = true;
    }
    endpoint.addressMap = withNameInErrors("--map", [&] { return parseAddressMap(parser.values("map").join(u',')); });
    const Tls inUrl = endpoint.tls.value_or(Tls());
    const auto given = [&](const char* option, const QString& otherwise) {
        return parser.isSet(option) ? QFile::decodeName(valueOf(parser, option)) : otherwise;
    };
    if (const Tls files{given("cacert", inUrl.authority), given("cert", inUrl.certificate), given("key", inUrl.key),
                        given("sni", inUrl.serverName)};
        files != Tls()) {
        if (!endpoint.socketPath.isEmpty())
            refuse(Tr::tr("a Unix socket has no TLS, so it takes no certificate"));
        endpoint.tls = files;
    }
    if (parser.isSet("ssh"))
        endpoint.tunnel = withNameInErrors(
            "--ssh", [&] { return std::make_shared<Tunnel>(QString::fromUtf8(valueOf(parser, "ssh"))); });
    return choice;
}

QSize parseSize(const QByteArray& text)
{
    static const QRegularExpression form(R"(\A(\d{3,4})[xX](\d{3,4})\z)");
    const QRegularExpressionMatch match = form.match(QString::fromLatin1(text));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.width() < 640 || size.height() < 480)
        refuse(Tr::tr("--size: %1 is not a size from 640x480 to 9999x9999").arg(toShortText(text)));
    return size;
}

} // namespace

Settings Options::settingsOver(Settings base) const
{
    for (const Assignment& setting : settings)
        base.set(setting.name, setting.value);
    return base;
}

Options parseOptions(const QByteArrayList& arguments)
{
    const std::vector<OptionRule> rules = optionRules();
    QCommandLineParser parser;
    for (const OptionRule& rule : rules)
        parser.addOption({QString::fromLatin1(rule.name), rule.help, rule.valueName});
    QStringList words{"keyspace-lab"};
    for (const QByteArray& argument : arguments)
        words << QString::fromLatin1(argument == "-h" ? "--help" : argument);
    if (!parser.parse(words)) {
        if (parser.unknownOptionNames().isEmpty())
            refuse(parser.errorText());
        QByteArrayList known;
        for (const OptionRule& rule : rules)
            known << "--" + rule.name;
        refuseUnknown(Tr::tr("unknown option %1"), "--" + parser.unknownOptionNames().constFirst().toLatin1(), known);
    }
    if (parser.isSet("help") || parser.isSet("version"))
        return {.mode = parser.isSet("help") ? Mode::Help : Mode::Version};

    Options options;
    readMode(options, parser.positionalArguments());
    for (const OptionRule& rule : rules) {
        if (parser.isSet(QString::fromLatin1(rule.name)) && !rule.modes.contains(options.mode))
            refuse(Tr::tr("--%1 does not apply to this command; see --help").arg(toText(rule.name)));
    }
    options.server = readServer(parser, options.mode);
    options.settings = assignments(parser, "set");
    withNameInErrors("--set", [&] { options.settingsOver(defaultSettings()); });
    options.shown = assignments(parser, "show");
    if (parser.isSet("pane"))
        options.pane = withNameInErrors("--pane", [&] { return paneNamed(valueOf(parser, "pane")); });
    if (parser.isSet("lesson"))
        options.lesson = LessonSource::named(QFile::decodeName(valueOf(parser, "lesson")));
    const auto choice = [&](const char* option, const QByteArrayList& choices) {
        return withNameInErrors(QByteArray("--") + option,
                                [&] { return parseChoice(valueOf(parser, option), choices); });
    };
    if (parser.isSet("lang"))
        options.language = static_cast<Language>(choice("lang", {"en", "zh_CN"}));
    if (parser.isSet("theme"))
        options.scheme = choice("theme", {"light", "dark"}) == 0 ? Scheme::Light : Scheme::Dark;
    if (parser.isSet("size"))
        options.size = parseSize(valueOf(parser, "size"));
    options.json = parser.isSet("json");
    options.presents = parser.isSet("present");
    options.pasted = parser.isSet("pasted");
    options.keepGoing = parser.isSet("keep-going");
    return options;
}

std::optional<Language> languageAmong(const QByteArrayList& arguments)
{
    const QByteArray all = ' ' + arguments.join(' ').replace("--lang=", "--lang ") + ' ';
    for (const Language language : languages) {
        if (all.contains(" --lang " + codeOf(language) + ' '))
            return language;
    }
    return std::nullopt;
}

QString helpText()
{
    QStringList lines{Tr::tr("Usage: keyspace-lab [options]                  open the window\n"
                             "       keyspace-lab screenshot FILE [options]  save the window as PNG\n"
                             "       keyspace-lab run FILE [options]         run a script; - reads standard input\n"
                             "       keyspace-lab actions [--json]           list the actions\n"
                             "       keyspace-lab check [--json]             say whether this computer is ready\n")};
    for (const OptionRule& rule : optionRules())
        lines << QString::fromLatin1("  --" + rule.name + ' ' + rule.valueName).leftJustified(31)
                     + QString(rule.help).replace(u'\n', u'\n' + QString(31, u' '));
    lines << Tr::tr("\nExit status: 0 success, 1 a step failed, 2 wrong usage, 3 no connection.");
    return lines.join(u'\n');
}

} // namespace lab
