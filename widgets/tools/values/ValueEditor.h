#pragma once

#include "models/server/LiveRead.h"
#include "models/tools/values/Strings.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Drafts.h"
#include "widgets/controls/Placeholder.h"

#include <QTimer>
#include <QWidget>

namespace lab {

namespace values {
class TypeEditor;
}

/// Shows and edits the value of one key, of any type.
class ValueEditor : public QWidget, public DraftHolder {
    Q_OBJECT

public:
    /// It reads while `lead` runs, which must watch the key.
    explicit ValueEditor(KeySubscription& lead, QWidget* parent = nullptr);
    ~ValueEditor() override;

    /// Nothing for no key.
    void setKey(const std::optional<QByteArray>& key);
    bool isSettled() const;
    /// Whether text has been changed and not saved, which setKey() would lose.
    bool hasDraft() const override;
    /// Closes an open cell, which would be written as it loses the focus.
    void dropDraft() override;

private:
    void present();
    /// What stands in the way of showing the value; nothing if it can be shown.
    std::optional<Placeholder::Content> placeholderContent();
    void replaceEditor(values::TypeEditor* editor);

    KeySubscription m_subscription;
    std::optional<QByteArray> m_key;
    std::unique_ptr<LiveRead> m_read;
    std::optional<values::KeyOverview> m_look;
    bool m_hasExisted = false;
    /// While it runs the last key's value stays, so that stepping through keys does not flicker.
    QTimer m_flickerDelay;
    Notice* m_notice = withName("valueNotice", new Notice(Notice::Closing::ByItself));
    Placeholder* m_placeholder = withName("valueAbsence", new Placeholder);
    values::TypeEditor* m_editor = nullptr;
};

} // namespace lab
