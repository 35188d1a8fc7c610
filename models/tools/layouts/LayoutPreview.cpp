#include "models/tools/layouts/LayoutPreview.h"

#include "models/base/Bytes.h"
#include "models/layout/KeyCache.h"

namespace lab {

namespace {

constexpr qint64 mostPreviewKeys = 1000;

struct Previewed {
    std::vector<PreviewRow> rows;
    QMap<QByteArray, qint64> counts;
    QSet<QByteArray> cutShort;
};

QString partsText(const KeyTemplate& keys, const KeyParts& parts)
{
    QStringList texts;
    if (!keys.placeholder().isEmpty())
        texts << toText(keys.placeholder()) + " = " + toShortText(parts.name, 40);
    if (parts.date.isValid())
        texts << parts.date.toString(
            QStringList{"", "yyyy", "yyyy-MM", "yyyy-MM-dd"}[static_cast<qsizetype>(keys.dating())]);
    if (parts.window)
        texts << "window = " + QString::number(*parts.window);
    return texts.join(", ");
}

Previewed preview(Client& client, const std::vector<KeyTemplate>& templates)
{
    const qsizetype rowsOfEach = std::max<qsizetype>(8, 60 / std::max<qsizetype>(1, std::ssize(templates)));
    Previewed result;
    Commands types;
    std::vector<KeyType> needed;
    const FoundKeys all = findKeys(client, templates, mostPreviewKeys);
    for (const KeyTemplate& keys : templates) {
        const QByteArray& setting = keys.criteria().setting;
        FoundKeys found = all;
        // A key belongs to the template that spells most of it.
        found.keys.removeIf([&](const QByteArray& key) {
            const KeyTemplate* closest = nullptr;
            for (const KeyTemplate& other : templates)
                if (other.match(key) && (closest == nullptr || other.literalSize() > closest->literalSize()))
                    closest = &other;
            return closest != &keys;
        });
        result.counts[setting] = found.keys.size();
        if (!found.complete)
            result.cutShort << setting;
        for (const QByteArray& key : found.keys.mid(0, rowsOfEach)) {
            result.rows.push_back({key, setting, partsText(keys, *keys.match(key))});
            types.emplace_back("TYPE", key);
            needed.push_back(keys.criteria().type);
        }
    }
    const Replies replies = tryInRounds(client, types);
    for (size_t index = 0; index < replies.size(); ++index) {
        PreviewRow& row = result.rows[index];
        row.type = keyTypeNamed(replies[index].toBytes());
        row.hasWrongType = needed[index] != KeyType::None && row.type != needed[index];
    }
    return result;
}

} // namespace

LayoutPreview::LayoutPreview(OpenServer& server, QByteArray pattern)
    : m_read(server, tr("Preview the layout")), m_pattern(std::move(pattern))
{
    connect(&m_read, &LongRead::changed, this, [this] {
        if (m_read.failure()) {
            m_tallies.clear();
            setRows({}, Cause::Browsing);
        }
        emit changed();
    });
    setHeadings({{tr("Key")}, {tr("Parts")}, {tr("Type")}});
    m_typingTimer.setSingleShot(true);
    connect(&m_typingTimer, &QTimer::timeout, this, &LayoutPreview::startPreview);
}

void LayoutPreview::show(const Settings& settings)
{
    constexpr int pauseMs = 150;
    m_read.stop();
    m_templates = settings.withoutGuests().templatesOf(m_pattern);
    std::erase_if(m_templates, [](const KeyTemplate& keys) { return keys.criteria().setting.isEmpty(); });
    m_typingTimer.start(m_summary.isEmpty() ? 0 : pauseMs);
    m_summary = tr("Looking…");
    emit changed();
}

void LayoutPreview::clear()
{
    m_read.stop();
    m_typingTimer.stop();
    m_tallies.clear();
    m_summary = tr("A setting is not valid.");
    setRows({}, Cause::Browsing);
    emit changed();
}

void LayoutPreview::startPreview()
{
    m_read.start([templates = m_templates](Scope& scope) { return preview(scope.context.redis, templates); },
                 [this](const Previewed& found) {
                     qint64 total = 0;
                     m_tallies.clear();
                     for (auto count = found.counts.begin(); count != found.counts.end(); ++count) {
                         total += *count;
                         m_tallies[count.key()] = found.cutShort.contains(count.key())
                                                      ? tr("%1+ keys").arg(grouped(*count))
                                                      : counted(*count, tr("1 key"), tr("%1 keys"));
                     }
                     m_summary = found.cutShort.isEmpty() ? counted(total, tr("1 key matches."), tr("%1 keys match."))
                                                          : tr("More than %1 keys match.").arg(grouped(total));
                     setRows(found.rows, Cause::Browsing);
                 });
}

QVariant LayoutPreview::cell(const PreviewRow& row, int column, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        if (column == TypeColumn)
            return (row.hasWrongType ? tr("%1: wrong") : QString("%1")).arg(QString::fromLatin1(typeName(row.type)));
        return column == KeyColumn ? toShortText(row.key, 120) : row.parts;
    case Qt::ToolTipRole:
        return toShortText(row.key, 200) + u'\n' + toText(row.setting);
    case MonospacedRole:
        return column != TypeColumn;
    case ToneRole:
        return static_cast<int>(column == KeyColumn
                                    ? Tone::Normal
                                    : (column == TypeColumn && row.hasWrongType ? Tone::Warning : Tone::Muted));
    default:
        return {};
    }
}

} // namespace lab
