#include "widgets/patterns/org/ChartLayout.h"

#include "models/base/Tr.h"
#include "models/patterns/org/OrgModel.h"

#include <QFontMetricsF>

namespace lab::org {
namespace {

constexpr double leastWidth = 80;
constexpr double mostWidth = 156;
constexpr double padding = 7;
constexpr double chipHeight = 20;
constexpr double chipGap = 3;
constexpr double siblingGap = 12;
constexpr int mostChipRows = 2;

using Box = ChartLayout::Box;
using Chip = ChartLayout::Chip;

/// Adds up the widths of letters. That overlooks kerning, but ten thousand boxes cannot wait for shaping.
class WidthEstimator {
public:
    explicit WidthEstimator(const QFont& font) : m_metrics(font) {}

    double widthOf(const QString& text)
    {
        double sum = 0;
        for (const QChar letter : text) {
            double& width = m_widths[letter];
            if (width == 0)
                width = letter.isSurrogate() ? m_metrics.height() / 2 : m_metrics.horizontalAdvance(letter);
            sum += width;
        }
        return std::ceil(sum);
    }

private:
    QFontMetricsF m_metrics;
    QHash<QChar, double> m_widths;
};

/// Fills up to two centred rows with people, and returns the size of the box around them.
QSizeF placeChips(Box& box, const QModelIndexList& people, double nameWidth, WidthEstimator& ruler)
{
    const auto chipFor = [&](const QModelIndex& person, const QString& text) {
        return Chip{person, text, {0, 0, std::clamp(ruler.widthOf(text) + 11, chipHeight, mostWidth / 2), chipHeight}};
    };
    const qint64 headcount = box.department.data(OrgModel::HeadcountRole).toLongLong();
    std::vector<std::vector<Chip>> rows(1);
    const auto widthOf = [](const std::vector<Chip>& row) {
        return std::accumulate(row.begin(), row.end(), -chipGap,
                               [](double sum, const Chip& chip) { return sum + chipGap + chip.rect.width(); });
    };
    const auto fits = [&](const Chip& chip) {
        return widthOf(rows.back()) + chipGap + chip.rect.width() <= mostWidth - 2 * padding;
    };
    qint64 placed = 0;
    for (const QModelIndex& person : people) {
        const Chip chip = chipFor(person, person.data().toString());
        if (!fits(chip) && rows.size() == mostChipRows) {
            const auto rest = [&] { return chipFor({}, u'+' + grouped(headcount - placed)); };
            for (; !fits(rest()); --placed)
                rows.back().pop_back();
            rows.back().push_back(rest());
            break;
        }
        if (!fits(chip))
            rows.emplace_back();
        rows.back().push_back(chip);
        ++placed;
    }

    double width = std::max(leastWidth, std::min(mostWidth, nameWidth + 3 * padding));
    for (const std::vector<Chip>& row : rows)
        width = std::max(width, widthOf(row) + 2 * padding);
    double top = ChartLayout::nameHeight;
    for (std::vector<Chip>& row : rows) {
        double left = (width - widthOf(row)) / 2;
        for (Chip& chip : row) {
            chip.rect.moveTo(left, top);
            left += chip.rect.width() + chipGap;
            box.chips.push_back(chip);
        }
        top += chipHeight + chipGap;
    }
    return {width, top + padding - chipGap + 1};
}

/// The left and right edge of a subtree at each of its levels, from its root's centre.
using Contour = std::vector<std::pair<double, double>>;

/// Packs subtrees side by side as closely as their contours allow. Returns the centre of each, around 0.
std::vector<double> pack(const std::vector<Contour>& subtrees, double gap, Contour& combined)
{
    std::vector<double> centres;
    for (const Contour& subtree : subtrees) {
        double centre = centres.empty() ? 0 : std::numeric_limits<double>::lowest();
        for (size_t level = 0; level < std::min(combined.size(), subtree.size()); ++level)
            centre = std::max(centre, combined[level].second + gap - subtree[level].first);
        for (size_t level = 0; level < subtree.size(); ++level) {
            if (level == combined.size())
                combined.emplace_back(centre + subtree[level].first, 0);
            combined[level].second = centre + subtree[level].second;
        }
        centres.push_back(centre);
    }
    const double middle = centres.empty() ? 0 : centres.back() / 2;
    for (double& centre : centres)
        centre -= middle;
    for (auto& edges : combined)
        edges = {edges.first - middle, edges.second - middle};
    return centres;
}

struct Builder {
    const QAbstractItemModel& model;
    const QSet<QByteArray>& collapsed;
    WidthEstimator names;
    WidthEstimator chips;
    std::vector<Box>& boxes;
    std::vector<double> levelHeights;
    std::vector<size_t> levels;  ///< The level of each box.
    std::vector<double> offsets; ///< The distance of each box's centre from its parent's.

    Contour addAll(const QModelIndexList& departments, std::optional<size_t> parent, size_t level)
    {
        std::vector<size_t> numbers;
        std::vector<Contour> contours;
        for (const QModelIndex& department : departments) {
            numbers.push_back(boxes.size());
            contours.push_back(add(department, parent, level));
        }
        Contour combined;
        const std::vector<double> centres = pack(contours, parent ? siblingGap : 2.5 * siblingGap, combined);
        for (size_t index = 0; index < numbers.size(); ++index)
            offsets[numbers[index]] = centres[index];
        return combined;
    }

    Contour add(const QModelIndex& department, std::optional<size_t> parent, size_t level)
    {
        QModelIndexList people;
        QModelIndexList branches;
        for (int row = 0; row < model.rowCount(department); ++row) {
            const QModelIndex child = model.index(row, 0, department);
            (child.data(OrgModel::IsPersonRole).toBool() ? people : branches) << child;
        }
        Box box{.department = department,
                .identity = department.data(IdentityRole).toByteArray(),
                .parent = parent,
                .branches = static_cast<int>(branches.size())};
        box.collapsed = !branches.isEmpty() && collapsed.contains(box.identity);
        box.rect.setSize(placeChips(box, people, names.widthOf(department.data().toString()), chips));
        levelHeights.resize(std::max(levelHeights.size(), level + 1));
        levelHeights[level] = std::max(levelHeights[level], box.rect.height());
        boxes.push_back(box);
        levels.push_back(level);
        offsets.push_back(0);

        Contour contour = addAll(box.collapsed ? QModelIndexList() : branches, boxes.size() - 1, level + 1);
        contour.insert(contour.begin(), {-box.rect.width() / 2, box.rect.width() / 2});
        return contour;
    }
};

} // namespace

ChartLayout::ChartLayout(const QAbstractItemModel& model, const QSet<QByteArray>& collapsed, const QFont& nameFont,
                         const QFont& chipFont)
{
    Builder builder{model, collapsed, WidthEstimator(nameFont), WidthEstimator(chipFont), boxes};
    QModelIndexList roots;
    for (int row = 0; row < model.rowCount(); ++row)
        roots << model.index(row, 0);
    builder.addAll(roots, std::nullopt, 0);

    for (size_t index = 0; index < boxes.size(); ++index) {
        Box& box = boxes[index];
        QPointF top(builder.offsets[index], 0);
        if (box.parent) {
            const QRectF& above = boxes[*box.parent].rect;
            top +=
                QPointF(above.center().x(), above.top() + builder.levelHeights[builder.levels[index] - 1] + levelGap);
        }
        box.rect.moveTo(top.x() - box.rect.width() / 2, top.y());
        bounds |= box.rect.adjusted(-4, -4, 4, 10);
    }
}

} // namespace lab::org
