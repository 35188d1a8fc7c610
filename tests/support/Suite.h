#pragma once

#include "models/base/Failure.h"

#include <QTest>

#include <map>

namespace lab::test {

/// The test classes by name. `lab_tests NAME [Qt Test's options]` runs one.
std::map<QString, QObject* (*)()>& suites();

template <class T>
bool enrol()
{
    const QString name = QString::fromLatin1(T::staticMetaObject.className()).section("::", -1);
    suites()[name] = []() -> QObject* { return new T; };
    return true;
}

/// The message of the Failure that `attempt` ends in; empty if it succeeds.
template <class Attempt>
QString failureOf(Attempt attempt)
{
    try {
        attempt();
        return {};
    } catch (const Failure& failure) {
        return failure.message();
    }
}

} // namespace lab::test

#define LAB_SUITE(Class) const bool enrolled##Class = lab::test::enrol<Class>();

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& wholeText = (text);                                                                             \
        QVERIFY2(wholeText.contains(part), qPrintable("got: " + wholeText));                                           \
    } while (false)
