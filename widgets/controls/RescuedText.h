#pragma once

#include "widgets/controls/Drafts.h"
#include "widgets/controls/Notice.h"

namespace lab {

/// Keeps what was being typed into a field that was removed, until the user copies or dismisses it.
class RescuedText : public Notice, public DraftHolder {
    Q_OBJECT

public:
    RescuedText();

    void add(const QString& typed);
    bool hasDraft() const override { return !text().isEmpty(); }
    void dropDraft() override { say({}); }

private:
    QStringList m_texts;
};

/// Hands text to the RescuedText in the window of `origin`.
void rescueText(const QWidget& origin, const QString& typed);

} // namespace lab
