#pragma once

#include "models/tools/layouts/LayoutPreview.h"
#include "models/patternkit/descriptor/Pattern.h"
#include "widgets/controls/Label.h"

#include <QDialog>

class QLineEdit;

namespace lab {

class Segmented;

/// Edits a pattern's key templates and other settings. It checks each as it is typed, and shows the keys that match.
class LayoutDialog : public QDialog {
    Q_OBJECT

public:
    LayoutDialog(OpenServer& server, const Pattern& pattern, QWidget* parent);

    void accept() override;

private:
    struct Row {
        Setting setting; ///< with its default value
        QLineEdit* field = nullptr;
        Segmented* choice = nullptr; ///< in place of the field
        Label* note = nullptr;
        Label* tally = nullptr;

        QByteArray value() const;
        void setValue(const QByteArray& value) const;
    };

    QWidget* buildForm();
    QWidget* buildPreview();
    QPushButton* buildPresets();
    void fillIn(const Settings& settings);
    /// Marks what is wrong. Gives the settings if all is right.
    std::optional<Settings> check();

    OpenServer& m_server;
    const Pattern& m_pattern;
    LayoutPreview m_preview;
    std::vector<Row> m_rows;
    QPushButton* m_apply;
};

} // namespace lab
