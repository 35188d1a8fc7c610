#pragma once

#include "models/server/LiveRead.h"
#include "models/tools/values/Strings.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Drafts.h"
#include "widgets/controls/Placeholder.h"

#include <QTimer>

namespace lab {

namespace values {
class TypeEditor;
}

/// Shows and edits the value of one key, of any type.
class ValueEditor : public QWidget, public DraftHolder {
    Q_OBJECT

public:
    /// The editor reads only while `lead` is running, and `lead` must watch the key.
    explicit ValueEditor(KeySubscription& lead, QWidget* parent = nullptr);
    ~ValueEditor() override;

    /// Shows another key, or none. Any draft is lost.
    void setKey(const std::optional<QByteArray>& key);
    bool isSettled() const;
    /// Returns whether text has been changed and not saved.
    bool hasDraft() const override;
    /// Closes an open cell's editor, whose text would otherwise be written when it loses the focus.
    void dropDraft() override;

private:
    void present();
    /// Returns the reason why the value cannot be shown, or nothing if it can.
    std::optional<Placeholder::Content> placeholderContent();
    void replaceEditor(values::TypeEditor* editor);

    KeySubscription m_subscription;
    std::optional<QByteArray> m_key;
    std::unique_ptr<LiveRead> m_read;
    std::optional<values::KeyOverview> m_overview;
    bool m_hasExisted = false;
    /// While this timer runs, the previous key's value stays, so that stepping through keys does not flicker.
    QTimer m_flickerDelay;
    Notice* m_notice = withName("valueNotice", new Notice(Notice::Closing::ByItself));
    Placeholder* m_placeholder = withName("valueAbsence", new Placeholder);
    values::TypeEditor* m_editor = nullptr;
};

} // namespace lab
