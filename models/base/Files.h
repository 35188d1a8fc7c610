#pragma once

#include <QByteArrayList>
#include <QFile>
#include <QSaveFile>

#include <optional>

namespace lab {

/// Each function here throws a Failure that names the file and the cause.

/// Opens a file for reading, and refuses what is not a plain file.
void openToRead(QFile& file);
QByteArray readFile(const QString& path);
/// Reads a text file as LineReader does. Refuses one that is larger than `mostBytes`.
QByteArrayList readLines(const QString& path, qint64 mostBytes);
/// Returns the sorted names of a folder's plain files, without links and hidden ones. They are bytes, as Qt would skip
/// any name that is not in the system's encoding.
QByteArrayList fileNamesIn(const QString& folder);
/// Works like the other readLines(), for a name from fileNamesIn().
QByteArrayList readLines(const QString& folder, const QByteArray& name, qint64 mostBytes);
/// Writes a file. If that fails, an older file at the path stays whole.
void writeFile(const QString& path, const QByteArray& bytes);
/// Returns whether two paths lead to the same file, also by way of links.
bool isSameFile(const QString& one, const QString& other);
/// Renames a file to end in `.damaged`, with a number if that name is taken. Returns the new path, unless it fails.
std::optional<QString> setAsideDamaged(const QString& path);

/// A file that is written in pieces. It replaces an existing file only on commit().
class NewFile {
public:
    explicit NewFile(const QString& path);

    void write(const QByteArray& bytes) { require(m_file.write(bytes) == bytes.size()); }
    void commit() { require(m_file.flush() && m_file.commit()); }

private:
    void require(bool succeeded) const;

    QSaveFile m_file;
};

} // namespace lab
