#pragma once

#include <QAbstractItemModel>
#include <QFont>
#include <QRectF>

namespace lab::org {

/// The positions of an OrgModel's departments (boxes) and people (chips) in the chart, in scene units.
struct ChartLayout {
    static constexpr double nameHeight = 27;
    static constexpr double levelGap = 24;

    struct Chip {
        QModelIndex person; ///< Invalid for the chip that counts the people left out.
        QString text;
        QRectF rect; ///< Relative to the top left corner of the box.
    };
    struct Box {
        QModelIndex department;
        QByteArray identity;
        QRectF rect;
        std::vector<Chip> chips;
        std::optional<size_t> parent; ///< The index of the parent in `boxes`.
        int branches = 0;             ///< The number of direct subdepartments.
        bool collapsed = false;
    };

    ChartLayout() = default;
    /// The layout holds plain indexes, so it is valid only until the model changes.
    ChartLayout(const QAbstractItemModel& model, const QSet<QByteArray>& collapsed, const QFont& nameFont,
                const QFont& chipFont);

    std::vector<Box> boxes; ///< Each box comes before its children.
    QRectF bounds;
};

} // namespace lab::org
