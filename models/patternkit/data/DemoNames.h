#pragma once

#include <QByteArrayList>
#include <QRandomGenerator>

/// The made-up people and things that demo data and traffic draw on.
namespace lab::demoNames {

const QByteArrayList& people();
const QByteArrayList& products();

/// Returns a random item of the list, which must not be empty.
inline QByteArray pick(const QByteArrayList& list, QRandomGenerator& random)
{
    return list[random.bounded(static_cast<int>(list.size()))];
}

inline bool chance(double probability, QRandomGenerator& random)
{
    return random.generateDouble() < probability;
}

} // namespace lab::demoNames
