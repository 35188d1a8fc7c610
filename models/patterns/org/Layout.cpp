#include "models/patterns/org/Layout.h"

namespace lab::org {

Layout::Layout(const Settings& settings)
    : storage(settings.value("org.storage") == "sets" ? StorageKind::Sets : StorageKind::Paths),
      children(settings.keyTemplate("org.children")),
      member(settings.value("org.member").isEmpty() ? children : KeyTemplate(settings.value("org.member"))),
      people(settings.keyTemplate("org.people")), paths(settings.keyTemplate("org.paths"))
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
    const KeyTemplate& other = storage == StorageKind::Sets ? people : paths;
    return other.isUsed() ? std::vector{children, other} : std::vector{children};
}

QByteArrayList Layout::setKeysOf(const QByteArray& department) const
{
    return people.isUsed() ? QByteArrayList{children.key(department), people.key(department)}
                           : QByteArrayList{children.key(department)};
}

} // namespace lab::org
