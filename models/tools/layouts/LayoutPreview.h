#pragma once

#include "models/itemmodels/RowsModel.h"
#include "models/layout/KeyTemplate.h"
#include "models/server/LongRead.h"

#include <QTimer>

namespace lab {

struct PreviewRow {
    QByteArray key;
    QByteArray setting; ///< The name of the template's setting, without the pattern.
    QString parts;      ///< What the template's placeholders match in the key, as text such as "user = 42, 2025-03".
    KeyType type = KeyType::None;
    bool hasWrongType = false;

    QByteArray identity() const { return key; }
    bool operator==(const PreviewRow&) const = default;
};

/// A table of some of the keys that a pattern's templates would match, each split into its parts.
class LayoutPreview : public RowsModel<PreviewRow> {
    Q_OBJECT

public:
    enum Column { KeyColumn, PartsColumn, TypeColumn };

    LayoutPreview(OpenServer& server, QByteArray pattern);

    /// Looks for the keys that match these settings, once the typing pauses.
    void show(const Settings& settings);
    /// Empties the table, and says that a setting is not valid.
    void clear();
    /// Returns, as text, how many keys a template matches, or empty for a setting that is not a template.
    QString tally(const QByteArray& setting) const { return m_tallies.value(setting); }
    QString summary() const { return m_read.failure() ? m_read.failure()->message() : m_summary; }

signals:
    void changed();

protected:
    QVariant cell(const PreviewRow& row, int column, int role) const override;

private:
    void startPreview();

    LongRead m_read;
    QByteArray m_pattern;
    std::vector<KeyTemplate> m_templates;
    QTimer m_typingTimer;

    QMap<QByteArray, QString> m_tallies;
    QString m_summary;
};

} // namespace lab
