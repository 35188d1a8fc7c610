#include "models/tools/discovery/Discovery.h"

namespace lab::discovery {

bool Finding::isDrawnBy(const Settings& layout) const
{
    const auto isThere = [&](const QByteArray& name) {
        if (settings[name].isEmpty())
            return true;
        return layout.value(name) == settings[name]
               && (!std::holds_alternative<Setting::Key>(layout.named(name).rule) || layout.keyTemplate(name).isUsed());
    };
    return std::all_of(settings.keyBegin(), settings.keyEnd(), isThere);
}

std::vector<Finding> Discovery::best() const
{
    std::vector<Finding> first;
    for (const Finding& finding : found) {
        if (std::none_of(first.begin(), first.end(),
                         [&](const Finding& earlier) { return earlier.pattern == finding.pattern; }))
            first.push_back(finding);
    }
    return first;
}

} // namespace lab::discovery
