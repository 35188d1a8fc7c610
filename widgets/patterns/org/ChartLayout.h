#pragma once

#include <QAbstractItemModel>
#include <QFont>
#include <QRectF>

namespace lab::org {

/// Where the departments and people of an OrgModel stand in the chart, in scene units.
struct ChartLayout {
    static constexpr double nameHeight = 27;
    static constexpr double levelGap = 24;

    struct Chip {
        QModelIndex person; ///< invalid for the one that counts those left out
        QString text;
        QRectF rect; ///< within the box
    };
    struct Box {
        QModelIndex department;
        QByteArray identity;
        QRectF rect;
        std::vector<Chip> chips;
        std::optional<size_t> parent;
        int branches = 0;
        bool collapsed = false;
    };

    ChartLayout() = default;
    /// Valid until the model changes.
    ChartLayout(const QAbstractItemModel& model, const QSet<QByteArray>& collapsed, const QFont& nameFont,
                const QFont& chipFont);

    std::vector<Box> boxes; ///< each before its children
    QRectF bounds;
};

} // namespace lab::org
