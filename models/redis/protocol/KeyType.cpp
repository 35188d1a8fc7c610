#include "models/redis/protocol/KeyType.h"

#include "models/base/Bytes.h"
#include "models/base/Tr.h"

#include <array>

namespace lab {
namespace {

struct TypeFacts {
    const char* name;
    const char* lengthCommand;
    const char* phrase;
};

/// The rows are in the order of KeyType.
constexpr std::array<TypeFacts, 8> typeFacts{{
    {"none", "", QT_TRANSLATE_NOOP("lab", "nothing")},
    {"string", "STRLEN", QT_TRANSLATE_NOOP("lab", "a string")},
    {"list", "LLEN", QT_TRANSLATE_NOOP("lab", "a list")},
    {"set", "SCARD", QT_TRANSLATE_NOOP("lab", "a set")},
    {"zset", "ZCARD", QT_TRANSLATE_NOOP("lab", "a sorted set")},
    {"hash", "HLEN", QT_TRANSLATE_NOOP("lab", "a hash")},
    {"stream", "XLEN", QT_TRANSLATE_NOOP("lab", "a stream")},
    {"other", "", QT_TRANSLATE_NOOP("lab", "a type that Keyspace Lab cannot read")},
}};

const TypeFacts& factsOf(KeyType type)
{
    return typeFacts.at(static_cast<size_t>(type));
}

} // namespace

KeyType keyTypeNamed(const QByteArray& name)
{
    for (size_t index = 0; index < typeFacts.size(); ++index) {
        if (name == typeFacts.at(index).name)
            return static_cast<KeyType>(index);
    }
    return KeyType::Other;
}

QByteArray typeName(KeyType type)
{
    return factsOf(type).name;
}

QString describe(KeyType type)
{
    return Tr::tr(factsOf(type).phrase);
}

QString describeTypeNamed(const QByteArray& name)
{
    constexpr qsizetype sizeOfModuleTypes = 9; // Redis requires it of each module.
    if (const KeyType type = keyTypeNamed(name); type != KeyType::Other)
        return describe(type);
    if (name == "array")
        return Tr::tr("an array");
    return (name.size() == sizeOfModuleTypes ? Tr::tr("a module's type, %1") : Tr::tr("the type %1"))
        .arg(toShortText(name));
}

QByteArray lengthCommand(KeyType type)
{
    return factsOf(type).lengthCommand;
}

} // namespace lab
