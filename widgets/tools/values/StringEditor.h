#pragma once

#include "models/server/LiveRead.h"
#include "widgets/tools/values/TypeEditor.h"
#include "widgets/tools/values/ValueView.h"

namespace lab::values {

/// Edits a string key in a ValueView, and reads a long one part by part.
class StringEditor : public TypeEditor {
    Q_OBJECT

public:
    StringEditor(KeySubscription& subscription, const QByteArray& key);

    bool isSettled() const override { return m_view->isSettled(); }
    bool hasDraft() const override { return m_view->hasDraft(); }

private:
    void readFrom(qint64 offset);

    LiveRead m_read;
    ValueView* m_view;
};

} // namespace lab::values
