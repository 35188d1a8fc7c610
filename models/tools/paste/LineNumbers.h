#pragma once

#include <QByteArrayList>

#include <vector>

namespace lab::paste {

/// Returns each line without its indent and its line number. Numbers are taken for line numbers if they stand before a
/// step, or count up and have a step or nothing at all beside them.
std::vector<QByteArrayView> withoutLineNumbers(const QByteArrayList& lines);

} // namespace lab::paste
