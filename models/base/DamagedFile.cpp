#include "models/base/DamagedFile.h"

#include <QFile>

namespace lab {

std::optional<QString> setAsideDamaged(const QString& path)
{
    QString aside = path + ".damaged";
    for (int number = 2; QFile::exists(aside); ++number)
        aside = path + ".damaged" + QString::number(number);
    return QFile::rename(path, aside) ? std::optional(aside) : std::nullopt;
}

} // namespace lab
