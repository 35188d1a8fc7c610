#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/layout/KeyTemplate.h"
#include "models/server/LongRead.h"

#include <QTimer>

namespace lab {

struct PreviewRow {
    QByteArray key;
    QByteArray setting; ///< without the pattern
    QString parts;
    KeyType type = KeyType::None;
    bool hasWrongType = false;

    QByteArray identity() const { return key; }
    bool operator==(const PreviewRow&) const = default;
};

/// Some of the keys that a pattern's templates would match, each taken apart.
class LayoutPreview : public RowsModel<PreviewRow> {
    Q_OBJECT

public:
    enum Column { KeyColumn, PartsColumn, TypeColumn };

    LayoutPreview(OpenServer& server, QByteArray pattern);

    /// Looks once the typing pauses.
    void show(const Settings& settings);
    /// For while the settings are not valid.
    void clear();
    /// How many keys a template matches; empty for a setting that is none.
    QString tally(const QByteArray& setting) const { return m_tallies.value(setting); }
    QString summary() const { return m_read.failure() ? m_read.failure()->message() : m_summary; }

signals:
    void changed();

protected:
    QVariant cell(const PreviewRow& row, int column, int role) const override;

private:
    void look();

    LongRead m_read;
    QByteArray m_pattern;
    std::vector<KeyTemplate> m_templates;
    QTimer m_pause;

    QMap<QByteArray, QString> m_tallies;
    QString m_summary;
};

} // namespace lab
