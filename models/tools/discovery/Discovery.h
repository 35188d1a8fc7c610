#pragma once

#include "models/tools/layouts/LayoutFile.h"
#include "models/redis/protocol/KeyType.h"

namespace lab::discovery {

/// Keys that look like a pattern, and the settings that draw them.
struct Finding {
    QByteArray pattern;
    SettingValues settings;
    qint64 keys = 0; ///< without companions; an estimate if not all were looked at
    QByteArrayList examples;
    double confidence = 0; ///< from 0 to 1
    QStringList evidence;

    /// Otherwise another pattern fits as well.
    bool isSure() const { return confidence >= 0.5; }
    /// Whether the layout draws its keys as its settings would. It may have further keys in mind too.
    bool isDrawnBy(const Settings& layout) const;
};

/// Keys of one type and shape.
struct Territory {
    QByteArray label; ///< empty for the many small groups that are not listed one by one
    QByteArray glob;
    KeyType type = KeyType::None;
    bool bitmaps = false;
    qint64 keys = 0;
    qint64 bytes = 0;
    QByteArrayList examples;
    std::optional<size_t> finding;
    bool isCompanion = false;
    QByteArray lastKey; ///< of dated keys, the newest
};

struct Discovery {
    std::vector<Finding> found;         ///< the surest first
    std::vector<Territory> territories; ///< the largest in memory first
    qint64 total = 0;                   ///< keys in the database
    qint64 scanned = 0;                 ///< names that were read
    qint64 sampled = 0;                 ///< keys whose types were
    bool complete = false;              ///< whether all names were read

    /// The first of each pattern.
    std::vector<Finding> best() const;
};

} // namespace lab::discovery
