#pragma once

#include "models/base/Files.h"

#include <QDir>
#include <QTemporaryDir>

namespace lab::test {

/// A temporary folder for the files that a user would bring.
class Folder {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    QByteArray word(const QString& name) const { return path(name).toUtf8(); }
    QString read(const QString& name) const { return QString::fromUtf8(readFile(path(name))); }

    QByteArray write(const QString& name, const QByteArray& contents) const
    {
        QDir().mkpath(QFileInfo(path(name)).path());
        writeFile(path(name), contents);
        return word(name);
    }

    /// With five lines of front matter, so that `body` starts at line 6.
    QByteArray lesson(const QByteArray& body, const QByteArray& pane = "strings", int format = 1) const
    {
        return write("lesson.md",
                     "---\nformat: " + QByteArray::number(format) + "\ntitle: Test\npane: " + pane + "\n---\n" + body);
    }

private:
    QTemporaryDir m_folder;
};

inline QByteArray block(const QByteArray& label, const QByteArray& lines)
{
    return "```" + label + '\n' + lines + "\n```\n";
}

} // namespace lab::test
