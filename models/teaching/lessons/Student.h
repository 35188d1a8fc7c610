#pragma once

#include <QString>

namespace lab {

/// Who hands in some answers. Both are any text.
struct Student {
    QString name;
    QString number;

    bool operator==(const Student&) const = default;
};

} // namespace lab
