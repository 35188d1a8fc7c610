#pragma once

#include <QByteArrayList>

#include <vector>

namespace lab::paste {

/// Each line without its indent and its line number. Numbers are those of lines if they stand before a step, or count
/// up and have a step or nothing at all beside them.
std::vector<QByteArrayView> withoutLineNumbers(const QByteArrayList& lines);

} // namespace lab::paste
