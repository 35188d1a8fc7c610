#include "models/patterns/org/Pattern.h"

#include "models/patternkit/data/DemoNames.h"
#include "models/patterns/org/Actions.h"

namespace lab::org {
namespace {

struct DemoDepartment {
    const char* path;
    const char* people;
};

constexpr std::array<DemoDepartment, 13> demoDepartments{{
    {"董事会", "1 2 3"},
    {"董事会:总经办", ""},
    {"董事会:总经办:行政中心", ""},
    {"董事会:总经办:技术中心", "4 5 6 7 8"},
    {"董事会:总经办:技术中心:研发部", "4 5"},
    {"董事会:总经办:运营中心", ""},
    {"董事会:总经办:营销中心", ""},
    {"Board", "mira kofi"},
    {"Board:Engineering", "priya"},
    {"Board:Engineering:Platform", "theo yuki"},
    {"Board:Engineering:Platform:Storage", "noor lucas"},
    {"Board:Sales", "amara"},
    {"Board:Sales:Europe", "jonas elena"},
}};

/// Both storages get a copy. The one in paths lacks the empty leaves, which it cannot hold.
Batch demo(Scope& scope)
{
    const Layout layout(scope.settings);
    Batch batch;
    for (const DemoDepartment& department : demoDepartments) {
        const QByteArrayList path = QByteArray(department.path).split(':');
        if (path.size() > 1)
            batch.add("SADD", layout.children.key(path[path.size() - 2]), layout.children.key(path.last()));
        if (*department.people == '\0')
            continue;
        const QByteArrayList people = QByteArray(department.people).split(' ');
        batch.add("SADD", layout.people.key(path.last()), people)
            .add("RPUSH", layout.paths.key(department.path), people);
    }
    return batch;
}

/// People are hired, change departments and leave; no department is left empty.
Invocation traffic(Scope& scope, const Focus& /*focus*/)
{
    QRandomGenerator& random = scope.context.random;
    const Org org = readOrg(scope.context, Layout(scope.settings));
    const QByteArray newcomer = demoNames::pick(demoNames::people(), random);
    if (org.departments.isEmpty())
        return lab::invoke(AssignPerson{newcomer, "Board"});

    const Department& department = *org.find(demoNames::pick(org.departments.keys(), random));
    if (department.people.size() < 2 + random.bounded(2))
        return lab::invoke(AssignPerson{newcomer, department.name});
    const QByteArray person = demoNames::pick(department.people, random);
    if (department.people.size() > 3 || demoNames::chance(0.4, random))
        return lab::invoke(UnassignPerson{person, department.name});
    return lab::invoke(TransferPerson{person, department.name, demoNames::pick(org.departments.keys(), random)});
}

} // namespace

Pattern pattern()
{
    return {
        .name = "org",
        .title = Tr::tr("Org tree"),
        .purpose = Tr::tr("A tree in flat keys: each set names its children, or each key spells its path."),
        .family = Tr::tr("Sets"),
        .type = KeyType::Set,
        .settings = {{"org.storage", "sets", Setting::Choice{{"sets", "paths"}},
                      Tr::tr("Which of the two copies is shown and edited.")},
                     {"org.children", "dep:<name>", Setting::Key{"name"}, Tr::tr("A set of a department's children.")},
                     {"org.member", "", Setting::Key{.placeholder = "name", .mayBeUnused = true, .spellsMembers = true},
                      Tr::tr("How that set spells a child: <name> for its id alone, or empty for the key of the "
                             "child's own set.")},
                     {"org.people", "dep:<name>:per", Setting::Key{.placeholder = "name", .mayBeUnused = true},
                      Tr::tr("A set of a department's people.")},
                     {"org.paths", "deplist:<path>", Setting::Key{"path"},
                      Tr::tr("A list of people for each path, such as Board:Sales.")}},
        .actions = actionsOf<AddDepartment, MoveDepartment, RenameDepartment, RemoveDepartment, AssignPerson,
                             UnassignPerson, TransferPerson, ReadTree, ReadChain, ReadPeople, ReadLeaders>(),
        .demo = demo,
        .traffic = traffic,
        .showAsOptions = {{KeyType::Set, "org.people"}},
        .words = {.names = ownWords, .related = {peopleWords}},
        .recognise = recognise,
        .checks = checks()};
}

} // namespace lab::org
