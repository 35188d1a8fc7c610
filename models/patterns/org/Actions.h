#pragma once

#include "models/actions/Action.h"
#include "models/base/Bytes.h"
#include "models/patterns/org/Operations.h"

namespace lab::org {

QJsonValue toJson(const Org& org);

struct AddDepartment {
    QByteArray name;
    std::optional<QByteArray> parent;
    std::optional<QByteArray> person;

    void describe(Signature& signature)
    {
        signature.writes("org.add", Tr::tr("Adds a department, under a parent or with a first person."))
            .required("name", name)
            .optional("parent", parent)
            .optional("person", person);
    }
    QString title() const { return Tr::tr("Add %1").arg(toShortText(name)); }
    void run(Context& context, const Layout& layout) const { add(context, layout, name, parent, person); }
};

struct MoveDepartment {
    QByteArray name;
    QByteArray parent;

    void describe(Signature& signature)
    {
        signature.writes("org.move", Tr::tr("Moves a department and its subtree under another."))
            .required("name", name)
            .required("parent", parent);
    }
    QString title() const { return Tr::tr("Move %1 under %2").arg(toShortText(name), toShortText(parent)); }
    void run(Context& context, const Layout& layout) const { org::move(context, layout, name, parent); }
};

struct RenameDepartment {
    QByteArray name;
    QByteArray to;

    void describe(Signature& signature)
    {
        signature.writes("org.rename", Tr::tr("Renames a department.")).required("name", name).required("to", to);
    }
    QString title() const { return Tr::tr("Rename %1").arg(toShortText(name)); }
    void run(Context& context, const Layout& layout) const { rename(context, layout, name, to); }
};

struct RemoveDepartment {
    QByteArray name;

    void describe(Signature& signature)
    {
        signature.writes("org.remove", Tr::tr("Removes a department with its subtree.")).required("name", name);
    }
    QString title() const { return Tr::tr("Remove %1").arg(toShortText(name)); }
    void run(Context& context, const Layout& layout) const { remove(context, layout, name); }
};

struct AssignPerson {
    QByteArray person;
    QByteArray department;

    void describe(Signature& signature)
    {
        signature.writes("org.assign", Tr::tr("Puts a person into a department."))
            .required("person", person)
            .required("dept", department);
    }
    QString title() const { return Tr::tr("Put %1 into %2").arg(toShortText(person), toShortText(department)); }
    void run(Context& context, const Layout& layout) const { assign(context, layout, person, department); }
};

struct UnassignPerson {
    QByteArray person;
    QByteArray department;

    void describe(Signature& signature)
    {
        signature.writes("org.unassign", Tr::tr("Takes a person out of a department."))
            .required("person", person)
            .required("dept", department);
    }
    QString title() const { return Tr::tr("Take %1 out of %2").arg(toShortText(person), toShortText(department)); }
    void run(Context& context, const Layout& layout) const { unassign(context, layout, person, department); }
};

struct TransferPerson {
    QByteArray person;
    QByteArray from;
    QByteArray to;

    void describe(Signature& signature)
    {
        signature.writes("org.transfer", Tr::tr("Moves a person from one department to another."))
            .required("person", person)
            .required("from", from)
            .required("to", to);
    }
    QString title() const { return Tr::tr("Move %1 to %2").arg(toShortText(person), toShortText(to)); }
    void run(Context& context, const Layout& layout) const { transfer(context, layout, person, from, to); }
};

struct ReadTree {
    void describe(Signature& signature)
    {
        signature.reads("org.tree", Tr::tr("Gives the whole tree with its people."));
    }
    Org run(Context& context, const Layout& layout) const { return readOrg(context, layout); }
};

struct ReadChain {
    QByteArray name;

    void describe(Signature& signature)
    {
        signature.reads("org.chain", Tr::tr("Lists a department's ancestors, nearest first.")).required("name", name);
    }
    Names run(Context& context, const Layout& layout) const
    {
        return {"ancestors", readOrg(context, layout).ancestors(name)};
    }
};

struct ReadPeople {
    QByteArray name;
    bool deep = false;

    void describe(Signature& signature)
    {
        signature.reads("org.people", Tr::tr("Lists the people of a department, or of its whole subtree."))
            .required("name", name)
            .optional("deep", deep);
    }
    Names run(Context& context, const Layout& layout) const { return {"people", people(context, layout, name, deep)}; }
};

struct ReadLeaders {
    QByteArray person;

    void describe(Signature& signature)
    {
        signature.reads("org.leaders", Tr::tr("Lists the people of the departments above a person's own."))
            .required("person", person);
    }
    Names run(Context& context, const Layout& layout) const
    {
        return {"people", leaders(readOrg(context, layout), person)};
    }
};

} // namespace lab::org
