#include "models/base/Bytes.h"
#include "models/base/Tr.h"
#include "models/patternkit/checks/CheckContext.h"
#include "models/patternkit/data/DemoNames.h"
#include "models/patterns/org/OrgReader.h"
#include "models/patterns/org/Pattern.h"

namespace lab::org {

using namespace doctor;

namespace {

Layout layoutOf(CheckContext& check)
{
    return Layout(check.settings({"org.storage"})); // The types of the keys tell the storage.
}

/// Reports links that do not fit into a tree. Which of them is the wrong one, only the user knows.
class TreeCheck {
public:
    TreeCheck(CheckContext& check, const QByteArrayList& keys)
        : m_check(check), m_layout(layoutOf(check)), m_org(readOrg(check.context(), m_layout, keys, 1))
    {}

    void run()
    {
        for (auto key = m_org.unreadableKeys.cbegin(); key != m_org.unreadableKeys.cend(); ++key)
            m_check.report(wrongTypeProblem(
                key.key(), keyTypeNamed(m_check.ask({Command("TYPE", key.key())}).front().toBytes()), *key));
        for (const Department& department : m_org.departments) {
            QByteArrayList parents;
            for (const QByteArray& parent : department.parents) {
                const QByteArrayList above =
                    parent == department.parent ? QByteArrayList() : QByteArrayList{parent} + m_org.ancestors(parent);
                if (above.contains(department.name))
                    reportCycle(above.first(above.indexOf(department.name) + 1));
                else
                    parents << parent;
            }
            if (parents.size() > 1)
                reportParents(department.name, parents);
        }
    }

private:
    static constexpr qsizetype mostChoices = 8;

    /// Reports a cycle in which each department is a child of the next, and the last is a child of the first.
    void reportCycle(const QByteArrayList& circle)
    {
        QByteArrayList downwards(circle.rbegin(), circle.rend());
        Problem problem{"cycle", keyOf(circle.first()),
                        Tr::tr("These departments are above themselves: %1.")
                            .arg(toShortText((downwards << circle.last()).join(" → "), 300))};
        for (qsizetype index = 0; index < circle.size(); ++index) {
            const QByteArray& child = circle[(index + circle.size() - 1) % circle.size()];
            if (expectLink(problem, circle[index], child) && index < mostChoices)
                problem.repairs.push_back(
                    {Tr::tr("Take %1 out of %2").arg(toShortText(child, 30), toShortText(circle[index], 30)),
                     Batch().add(unlinking(circle[index], child))});
        }
        report(std::move(problem));
    }

    void reportParents(const QByteArray& child, const QByteArrayList& parents)
    {
        Problem problem{
            "second-parent", keyOf(child),
            Tr::tr("%1 has several parents: %2.").arg(toShortText(child), toShortText(parents.join(", "), 300))};
        bool areSets = true;
        for (const QByteArray& parent : parents)
            areSets = expectLink(problem, parent, child) && areSets;
        for (const QByteArray& kept : areSets ? parents.mid(0, mostChoices) : QByteArrayList()) {
            Batch writes;
            for (const QByteArray& other : parents) {
                if (other != kept)
                    writes.add(unlinking(other, child));
            }
            problem.repairs.push_back({Tr::tr("Keep it under %1").arg(toShortText(kept, 30)), writes});
        }
        report(std::move(problem));
    }

    /// Adds a link to the problem's symptoms. Returns whether it is a set's member, and not only part of a path.
    bool expectLink(Problem& problem, const QByteArray& parent, const QByteArray& child) const
    {
        const QByteArray member = m_layout.member.key(child);
        if (m_org.find(parent)->childKeys.contains(member)) {
            problem.symptoms.expect(Command("SISMEMBER", m_layout.children.key(parent), member), Reply::integer(1));
            return true;
        }
        for (const QByteArray& below : m_org.reachable(child)) {
            for (const PathList& list : m_org.find(below)->lists) {
                if (list.path.indexOf(parent) >= 0 && list.path.value(list.path.indexOf(parent) + 1) == child) {
                    problem.symptoms.expect(Command("EXISTS", list.key), Reply::integer(1));
                    return false;
                }
            }
        }
        return false;
    }

    Command unlinking(const QByteArray& parent, const QByteArray& child) const
    {
        return Command("SREM", m_layout.children.key(parent), m_layout.member.key(child));
    }

    QByteArray keyOf(const QByteArray& name) const
    {
        const std::vector<PathList>& lists = m_org.find(name)->lists;
        return lists.empty() ? m_layout.children.key(name) : lists.front().key;
    }

    void report(Problem problem)
    {
        problem.needsChoice = true;
        m_check.report(std::move(problem));
    }

    CheckContext& m_check;
    const Layout m_layout;
    const Org m_org;
};

/// Checks the copy of the tree that the layout shows, and not the other storage's.
void checkTree(CheckContext& check, const QByteArrayList& keys)
{
    const std::vector<KeyTemplate> searched = layoutOf(check).searched();
    QByteArrayList shown = keys;
    shown.removeIf([&](const QByteArray& key) {
        return std::none_of(searched.begin(), searched.end(),
                            [&](const KeyTemplate& each) { return each.match(key).has_value(); });
    });
    TreeCheck(check, shown).run();
}

/// Returns writes that link each pair as parent and child, under names that no other department has.
Batch plantLinks(Scope& scope, std::initializer_list<std::pair<const char*, const char*>> links)
{
    const Layout layout(scope.settings);
    if (layout.storage != StorageKind::Sets)
        refuse(Tr::tr("This fault is planted in sets. Set org.storage to sets."));
    const QByteArray site = ' ' + QByteArray::number(scope.context.random.bounded(2, 100));
    Batch batch;
    for (const auto& link : links)
        batch.add("SADD", layout.children.key(link.first + site), layout.member.key(link.second + site));
    return batch;
}

} // namespace

Checks checks()
{
    const QString cause = Tr::tr("A move is an SADD and an SREM. The client stopped in between, or two moves each "
                                 "checked the tree before either wrote.");
    return {
        {},
        {{"cycle",
          Tr::tr("Cycle"),
          Tr::tr("Whatever walks up or down the tree never ends, and these departments may be cut off from its root."),
          cause,
          {},
          [](Scope& scope) {
              return plantLinks(scope,
                                {{"Support", "Help desk"}, {"Help desk", "Night shift"}, {"Night shift", "Support"}});
          }},
         {"second-parent", Tr::tr("Second parent"),
          Tr::tr("Its people are counted twice, and have two chains of leaders."), cause, "one-way-link",
          [](Scope& scope) {
              return plantLinks(
                  scope,
                  {{"Plant", "Assembly"}, {"Plant", "Shipping"}, {"Assembly", "Quality"}, {"Shipping", "Quality"}});
          }}},
        checkTree};
}

} // namespace lab::org
