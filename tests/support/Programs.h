#pragma once

#include "models/base/Bytes.h"

#include <QDir>
#include <QUuid>

namespace lab::test {

/// Returns the command line that runs a file of tests/programs, such as `buy.py naive`.
inline QByteArray testProgram(const char* interpreter, const QByteArray& fileAndArguments)
{
    return interpreter + (" '" SOURCE_PATH "/tests/programs/'" + fileAndArguments);
}

/// Returns the command line that runs Python code in which `r` is a redis-py client of 127.0.0.1:6379.
inline QByteArray python(QByteArray code)
{
    return "python3 -c 'import os, sys, time, uuid, redis\nr = redis.Redis()\n" + code.replace('\'', R"('\'')") + '\'';
}

/// Returns the command line that runs PHP code in which `$r` is a phpredis client of 127.0.0.1:6379.
inline QByteArray php(QByteArray code)
{
    return "php -r '$r = new Redis(); $r->connect(\"127.0.0.1\"); " + code.replace('\'', R"('\'')") + '\'';
}

/// Returns the `name=value` word of a script line, with a space before it.
inline QByteArray argument(const char* name, const QByteArray& value)
{
    return ' ' + (name + ('=' + toQuoted(value).toUtf8()));
}

/// A command that sleeps for a long time, and that can be told from all other processes.
class MarkedSleep {
public:
    QByteArray command() const { return "sleep " + m_seconds; }

    /// Returns how many such sleeps are running, without the shells that have the command in their arguments.
    qsizetype count() const
    {
        const QStringList processes = QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs);
        return std::count_if(processes.begin(), processes.end(), [this](const QString& process) {
            QFile words("/proc/" + process + "/cmdline");
            return words.open(QIODevice::ReadOnly) && words.readAll() == command().replace(' ', '\0') + '\0';
        });
    }

private:
    QByteArray m_seconds = "100." + QByteArray::number(QUuid::createUuid().data1);
};

} // namespace lab::test
