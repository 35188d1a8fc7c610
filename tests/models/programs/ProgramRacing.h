#pragma once

#include "tests/support/Programs.h"
#include "tests/support/TestServer.h"

#include <QJsonArray>

namespace lab::test {

/// The base of the tests that call `race.programs`.
class ProgramRacing : public QObject {
protected:
    static constexpr const char* oneInStock = " setup='SET stock 1' goal='GET stock => 0'";

    QJsonObject race(const QByteArray& a, const QByteArray& b, const QByteArray& more)
    {
        return m_server->result("race.programs" + argument("a", a) + argument("b", b) + more);
    }

    QJsonObject raceCopies(const QByteArray& command, const QByteArray& more) { return race(command, command, more); }

    static QString tally(const QJsonObject& result)
    {
        return QStringLiteral("%1 of %2").arg(result["violations"].toInt()).arg(result["orders"].toInt())
               + (result["complete"].toBool() ? QString() : ". " + result["reason"].toString());
    }

    /// Returns "passes" for a race that is complete and has no failing order, and else what is wrong.
    static QString verdict(const QJsonObject& result)
    {
        return result["complete"].toBool() && result["violations"] == 0
                   ? "passes"
                   : tally(result) + ": " + result["story"].toString();
    }

    static QString stepsOf(const QJsonObject& result)
    {
        QStringList steps;
        for (const QJsonValue step : result["example"].toArray())
            steps << step["turn"].toString() + u' ' + step["command"].toString();
        return steps.join(", ");
    }

    std::optional<TestServer> m_server;
};

} // namespace lab::test
