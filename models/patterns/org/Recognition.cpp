#include "models/base/Bytes.h"
#include "models/base/Tr.h"
#include "models/patternkit/recognition/DiscoveryContext.h"
#include "models/patterns/org/Pattern.h"

#include <QSet>

namespace lab::org {

using namespace discovery;

const Vocabulary ownWords(
    "org dep dept department* division tree child* kid sub subtree descendant node unit hierarchy category cat "
    "folder branch");
const Vocabulary peopleWords("per people person member staff employee* emp user worker");

namespace {

/// Reads some of the group's sets, and returns them by the names in their keys.
QMap<QByteArray, QByteArrayList> someSets(DiscoveryContext& context, const KeyGroup& group, const KeyTemplate& keys)
{
    constexpr size_t mostSets = 400;
    Commands reads;
    for (size_t index = 0; index < group.keys.size(); index += group.keys.size() / mostSets + 1)
        reads.emplace_back("SSCAN", group.keys[index].key, 0, "COUNT", 50);
    QMap<QByteArray, QByteArrayList> sets;
    auto read = reads.begin();
    for (const Reply& page : context.ask(reads))
        sets.insert(keys.match((read++)->key()).value_or(KeyParts()).name, page[1].toList());
    return sets;
}

/// Returns how a set spells its children: as the keys of their sets, as the keys that those extend, or as names.
KeyTemplate spellingOf(const KeyGroup& group, const KeyTemplate& keys)
{
    for (const QByteArray& text : {keys.text(), keys.prefix() + "<name>"}) {
        if (KeyTemplate member(text);
            shareOf(group.members(), [&](const QByteArray& each) { return member.match(each).has_value(); }) >= most)
            return member;
    }
    return KeyTemplate("<name>");
}

/// Returns whether a member of a sample has a set of its own. Unlike reading more sets, asking that touches no key.
bool hasNestedSet(DiscoveryContext& context, const KeyGroup& group, const KeyTemplate& keys, const KeyTemplate& member)
{
    Commands questions;
    for (const QByteArray& each : group.members()) {
        if (const std::optional<KeyParts> parts = member.match(each))
            questions.emplace_back("EXISTS", keys.key(parts->name));
    }
    return context.shareAffirmed(questions) > 0;
}

void addPeople(DiscoveryContext& context, Candidate& candidate, const QSet<QByteArray>& departments, bool areAllKnown)
{
    for (const KeyGroup* group : context.groups(KeyType::Set)) {
        const KeyTemplate keys = group->shape.named("name");
        if (group == candidate.groups.front() || group->family != nullptr || !keys.isUsed()
            || !group->wordFor(peopleWords))
            continue;
        if (shareOf(group->names(keys), [&](const QByteArray& name) { return departments.contains(name); })
            >= (areAllKnown ? 0.6 : 0.02)) {
            candidate.with(*group)
                .set("people", keys)
                .because(Tr::tr("%1 has a set for each of the same names.").arg(toText(keys.text())));
            return;
        }
    }
}

} // namespace

void recognise(DiscoveryContext& context)
{
    for (const KeyGroup* group : context.groups(KeyType::Set)) {
        const KeyTemplate keys = group->shape.named("name");
        if (!keys.isUsed() || group->keys.size() < 2 || group->shape.isDated())
            continue;
        const KeyTemplate member = spellingOf(*group, keys);
        if (group->keys.size() > group->samples.size() && !hasNestedSet(context, *group, keys, member))
            continue;
        const QMap<QByteArray, QByteArrayList> sets = someSets(context, *group, keys);
        QByteArrayList children;
        for (const QByteArrayList& set : sets) {
            for (const QByteArray& each : set)
                children << member.match(each).value_or(KeyParts()).name;
        }
        QSet<QByteArray> departments(children.begin(), children.end());
        // In a tree, all but the roots are somebody's child, and nobody is the child of two.
        const double readShare = static_cast<double>(sets.size()) / group->weight();
        const double nested = shareOf(sets.keys(), [&](const QByteArray& name) { return departments.contains(name); });
        const qsizetype twice = children.size() - departments.size();
        if (nested == 0 || twice > 1 + children.size() / 10)
            continue;
        const bool isTree =
            nested >= 0.45 * std::min(1.0, readShare) && sets.size() >= 3 && twice <= children.size() / 20;
        Candidate candidate(
            *group, !member.isBare() ? Likeness::Certain : (isTree ? Likeness::Likely : Likeness::Possible), ownWords,
            Tr::tr("Sets whose members have such sets of their own, and belong to one set only."));
        candidate.isCorroborated = !member.isBare();
        candidate.set("children", keys)
            .set("member", member.text() == keys.text() ? QByteArray() : member.text())
            .guess("people", "")
            .guess("storage", "sets");
        departments += QSet<QByteArray>(sets.keyBegin(), sets.keyEnd());
        addPeople(context, candidate, departments, readShare >= 1);
        context.propose(candidate);
    }
}

} // namespace lab::org
