#include "models/redis/KeyType.h"

#include "models/redis/Tr.h"

#include <array>

namespace lab {
namespace {

struct TypeFacts {
    const char* name;
    const char* lengthCommand;
    const char* phrase;
};

/// In the order of KeyType.
constexpr std::array<TypeFacts, 8> typeFacts{{
    {"none", "", QT_TRANSLATE_NOOP("lab", "nothing")},
    {"string", "STRLEN", QT_TRANSLATE_NOOP("lab", "a string")},
    {"list", "LLEN", QT_TRANSLATE_NOOP("lab", "a list")},
    {"set", "SCARD", QT_TRANSLATE_NOOP("lab", "a set")},
    {"zset", "ZCARD", QT_TRANSLATE_NOOP("lab", "a sorted set")},
    {"hash", "HLEN", QT_TRANSLATE_NOOP("lab", "a hash")},
    {"stream", "XLEN", QT_TRANSLATE_NOOP("lab", "a stream")},
    {"module", "", QT_TRANSLATE_NOOP("lab", "a module's type")},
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

QByteArray lengthCommand(KeyType type)
{
    return factsOf(type).lengthCommand;
}

} // namespace lab
