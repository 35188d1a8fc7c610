#include "models/tools/values/Pager.h"

#include "models/tools/values/NamedPager.h"
#include "models/tools/values/RankedPager.h"
#include "models/tools/values/StreamPager.h"

namespace lab::values {

std::unique_ptr<Pager> Pager::over(const ElementQuery& selection)
{
    if (selection.type == KeyType::Hash || selection.type == KeyType::Set)
        return std::make_unique<NamedPager>(selection);
    if (selection.type == KeyType::Stream)
        return std::make_unique<StreamPager>(selection);
    return std::make_unique<RankedPager>(selection);
}

std::optional<QByteArray> readWholeValue(Client& redis, const ElementQuery& selection, const Element& element)
{
    if (selection.type == KeyType::Hash)
        return redis.call("HGET", selection.key, element.name).toOptional();
    if (selection.type == KeyType::List)
        return redis.call("LINDEX", selection.key, element.index).toOptional();
    const Reply entry = redis.call("XRANGE", selection.key, element.name, element.name)[0];
    return entry.isNil() ? std::nullopt : std::optional(fieldsAsJson(entry[1]));
}

} // namespace lab::values
