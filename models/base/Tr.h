#pragma once

#include <QCoreApplication>
#include <QLocale>

namespace lab {

/// The translation context of code that is not a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(lab)
};

/// Returns a count with the locale's digit grouping.
inline QString grouped(qint64 count)
{
    return QLocale().toString(count);
}

/// Returns grouped(count), with a plus after it unless the counting was `complete`.
inline QString groupedAtLeast(qint64 count, bool complete)
{
    return complete ? grouped(count) : grouped(count) + u'+';
}

/// Picks the singular or the plural wording and puts the count in place of its `%1`.
inline QString counted(qint64 count, const QString& one, const QString& many)
{
    return QString(count == 1 ? one : many).replace("%1", grouped(count));
}

/// Returns a text such as "131 kB" or "40 MB".
inline QString sizeText(qint64 bytes, QLocale::DataSizeFormats format = QLocale::DataSizeSIFormat)
{
    const QString rounded = QLocale().formattedDataSize(bytes, 0, format);
    const QString precise = QLocale().formattedDataSize(bytes, 1, format);
    return rounded.indexOf(u' ') == 1 && !precise.contains(".0") ? precise : rounded;
}

} // namespace lab
