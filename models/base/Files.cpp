#include "models/base/Files.h"

#include "models/base/Bytes.h"
#include "models/base/Failure.h"
#include "models/base/LineReader.h"
#include "models/base/Tr.h"

#include <QFileInfo>

#include <filesystem>

namespace lab {

namespace {

QByteArrayList linesOf(QFile& file, const QString& name, qint64 mostBytes)
{
    if (file.size() > mostBytes)
        refuse(Tr::tr("cannot read %1: it is larger than %2").arg(name, sizeText(mostBytes)));
    return LineReader(file).remainingLines();
}

} // namespace

void openToRead(QFile& file)
{
    // Opening a pipe would wait for ever.
    if (const QFileInfo info(file); info.exists() && !info.isFile())
        refuse(Tr::tr("cannot read %1: it is not a plain file").arg(file.fileName()));
    if (!file.open(QIODevice::ReadOnly))
        refuse(Tr::tr("cannot read %1: %2").arg(file.fileName(), file.errorString()));
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    openToRead(file);
    return file.readAll();
}

QByteArrayList readLines(const QString& path, qint64 mostBytes)
{
    QFile file(path);
    openToRead(file);
    return linesOf(file, path, mostBytes);
}

QByteArrayList fileNamesIn(const QString& folder)
{
    QByteArrayList names;
    std::error_code problem;
    for (std::filesystem::directory_iterator each(QFile::encodeName(folder).toStdString(), problem), end;
         !problem && each != end; each.increment(problem)) {
        const QByteArray name = QByteArray::fromStdString(each->path().filename().string());
        if (std::filesystem::is_regular_file(each->symlink_status(problem)) && !name.startsWith('.'))
            names << name;
    }
    if (problem)
        refuse(Tr::tr("cannot read %1: %2").arg(folder, QString::fromStdString(problem.message())));
    return sortedUnique(names);
}

QByteArrayList readLines(const QString& folder, const QByteArray& name, qint64 mostBytes)
{
    QFile file;
    FILE* stream = std::fopen(QByteArray(QFile::encodeName(folder) + '/' + name).constData(), "rb");
    if (stream == nullptr || !file.open(stream, QIODevice::ReadOnly, QFile::AutoCloseHandle))
        refuse(Tr::tr("cannot read %1: %2").arg(toText(name), qt_error_string()));
    return linesOf(file, toText(name), mostBytes);
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    NewFile file(path);
    file.write(bytes);
    file.commit();
}

bool isSameFile(const QString& one, const QString& other)
{
    return QFileInfo::exists(one) && QFileInfo(one).canonicalFilePath() == QFileInfo(other).canonicalFilePath();
}

std::optional<QString> setAsideDamaged(const QString& path)
{
    QString aside = path + ".damaged";
    for (int number = 2; QFile::exists(aside); ++number)
        aside = path + ".damaged" + QString::number(number);
    return QFile::rename(path, aside) ? std::optional(aside) : std::nullopt;
}

NewFile::NewFile(const QString& path) : m_file(path)
{
    // Putting the new file in its place would do away with a pipe or a device.
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        refuse(Tr::tr("cannot write %1: %2").arg(path, Tr::tr("it is not a plain file")));
    require(m_file.open(QIODevice::WriteOnly));
}

void NewFile::require(bool succeeded) const
{
    if (!succeeded)
        refuse(Tr::tr("cannot write %1: %2").arg(m_file.fileName(), m_file.errorString()));
}

} // namespace lab
