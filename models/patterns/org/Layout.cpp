#include "models/patterns/org/Layout.h"

namespace lab::org {

Layout::Layout(const Settings& settings)
    : storage(settings.value("org.storage") == "sets" ? StorageKind::Sets : StorageKind::Paths),
      children(settings.keyTemplate("org.children")), people(settings.keyTemplate("org.people")),
      paths(settings.keyTemplate("org.paths"))
{}

std::optional<Layout::SetKey> Layout::setKey(const QByteArray& key) const
{
    const std::optional<KeyParts> asChildren = children.match(key);
    const std::optional<KeyParts> asPeople = people.match(key);
    if (asPeople && (!asChildren || asPeople->name.size() < asChildren->name.size()))
        return SetKey{asPeople->name, true};
    return asChildren ? std::optional(SetKey{asChildren->name, false}) : std::nullopt;
}

std::vector<KeyTemplate> Layout::searched() const
{
    // Tutorials keep the paths' lists under the children's template too.
    return {children, storage == StorageKind::Sets ? people : paths};
}

} // namespace lab::org
