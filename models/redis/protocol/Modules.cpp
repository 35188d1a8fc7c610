#include "models/redis/protocol/Modules.h"

#include <QHash>

namespace lab {

QByteArray moduleOf(const QByteArray& command)
{
    static const QHash<QByteArray, QByteArray> byPrefix{
        {"AI.", "RedisAI"},     {"BF.", "RedisBloom"},      {"CF.", "RedisBloom"},    {"CL.", "redis-cell"},
        {"CMS.", "RedisBloom"}, {"FT.", "RediSearch"},      {"GRAPH.", "RedisGraph"}, {"JSON.", "RedisJSON"},
        {"RG.", "RedisGears"},  {"TDIGEST.", "RedisBloom"}, {"TOPK.", "RedisBloom"},  {"TS.", "RedisTimeSeries"}};
    return byPrefix.value(command.left(command.indexOf('.') + 1).toUpper());
}

} // namespace lab
