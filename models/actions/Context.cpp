#include "models/actions/Context.h"

#include <array>

namespace lab {

QByteArray Context::uniqueToken()
{
    std::array<quint32, 3> words{};
    random.generate(words.begin(), words.end());
    return QByteArray(reinterpret_cast<const char*>(words.data()), sizeof words).toHex();
}

void write(Context& context, const Batch& batch, Recipe recipe)
{
    if (recipe == Recipe::Safe) {
        context.redis.commit(batch);
        return;
    }
    for (const Command& command : batch.commands())
        context.redis.call(command);
}

} // namespace lab
