#pragma once

#include <QByteArrayList>
#include <QString>

#include <vector>

namespace lab {

struct Nearest {
    QByteArray name;
    qsizetype edits = 0;
};

/// Returns the candidate with the smallest edit distance from `name`, ignoring case. There must be a candidate.
Nearest nearest(const QByteArray& name, const QByteArrayList& candidates);

/// Throws BadInput with `complaint`, whose `%1` becomes `name`, and suggests the nearest valid name.
[[noreturn]] void refuseUnknown(const QString& complaint, const QByteArray& name, const QByteArrayList& valid);

template <class Named>
QByteArrayList namesOf(const std::vector<Named>& things)
{
    QByteArrayList names;
    for (const Named& thing : things)
        names << thing.name;
    return names;
}

} // namespace lab
