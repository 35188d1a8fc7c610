#include "models/patterns/org/Actions.h"

namespace lab::org {
namespace {

QJsonArray branchesToJson(const Org& org, const QByteArrayList& names)
{
    QJsonArray branches;
    for (const QByteArray& name : names) {
        const Department& department = *org.find(name);
        QJsonObject branch{{"name", lab::toJson(name)},
                           {"people", lab::toJson(department.people)},
                           {"children", branchesToJson(org, department.branches)}};
        if (!department.faults.isEmpty())
            branch["faults"] = QJsonArray::fromStringList(department.faults);
        branches.append(branch);
    }
    return branches;
}

} // namespace

QJsonValue toJson(const Org& org)
{
    QJsonObject fields{{"roots", branchesToJson(org, org.roots)}};
    if (!org.unreadableKeys.isEmpty())
        fields["problems"] = QJsonArray::fromStringList(org.unreadableKeys.values());
    return fields;
}

} // namespace lab::org
