#include "models/programs/launch/Languages.h"

#include "models/base/Tr.h"

namespace lab::programs {

namespace {

const std::vector<ProgramLanguage>& knownLanguages()
{
    static const std::vector<ProgramLanguage> all{
        {"Python", {".py"}, "python3", "python3"}, {"JavaScript", {".js", ".mjs", ".cjs"}, "node", "nodejs"},
        {"PHP", {".php"}, "php", "php-cli"},       {"Java", {".java"}, "java", "default-jdk-headless"},
        {"Ruby", {".rb"}, "ruby", "ruby"},         {"Shell", {".sh"}, "bash", "bash"},
    };
    return all;
}

struct RedisLibrary {
    const char* name;
    QByteArrayList complaints; ///< What the interpreter prints if the library is missing.
    const char* debianCommand;
    const char* ownCommand;
};

} // namespace

const ProgramLanguage* languageOfFile(const QByteArray& fileName)
{
    for (const ProgramLanguage& language : knownLanguages()) {
        if (language.suffixes.contains(fileName.mid(fileName.lastIndexOf('.')).toLower()))
            return &language;
    }
    return nullptr;
}

QStringList knownFilePatterns()
{
    QStringList patterns;
    for (const ProgramLanguage& language : knownLanguages()) {
        for (const QByteArray& suffix : language.suffixes)
            patterns << u'*' + QString::fromLatin1(suffix);
    }
    return patterns;
}

std::optional<QString> missingPackageIn(const QByteArray& output)
{
    static const std::vector<RedisLibrary> libraries{
        {"redis-py", {"No module named 'redis'"}, "sudo apt install python3-redis", "python3 -m pip install redis"},
        {"node-redis", {"find module 'redis'"}, "sudo apt install node-redis", "npm install redis"},
        {"node-redis", {"find package 'redis'"}, nullptr, "npm install redis"}, // An `import` ignores NODE_PATH.
        {"ioredis", {"find module 'ioredis'", "find package 'ioredis'"}, nullptr, "npm install ioredis"},
        {"phpredis", {"Class \"Redis\" not found"}, "sudo apt install php-redis", "pecl install redis"},
        {"redis-rb", {"load such file -- redis"}, "sudo apt install ruby-redis", "gem install redis"},
    };
    const auto says = [&](const QByteArray& words) { return output.contains(words); };
    for (const ProgramLanguage& language : knownLanguages()) {
        if (says(' ' + language.interpreter + ": not found")
            || says(' ' + language.interpreter + ": command not found"))
            return Tr::tr("%1 is not installed. On Debian or Ubuntu, run \"sudo apt install %2\".")
                .arg(language.name, QString::fromLatin1(language.package));
    }
    for (const RedisLibrary& library : libraries) {
        if (std::none_of(library.complaints.begin(), library.complaints.end(), says))
            continue;
        return library.debianCommand == nullptr
                   ? Tr::tr("The library %1 is missing. Run \"%2\".").arg(library.name, library.ownCommand)
                   : Tr::tr("The library %1 is missing. Run \"%2\" or \"%3\".")
                         .arg(library.name, library.debianCommand, library.ownCommand);
    }
    return std::nullopt;
}

} // namespace lab::programs
