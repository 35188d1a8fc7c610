#pragma once

#include <QString>

#include <functional>

class QWidget;

/// A draft is what the user has typed and not yet saved or sent. The text of every field counts by default, so that a
/// new pane's fields need nothing of their own. A field stops counting when it is emptied or its text is set.
namespace lab {

/// A widget that may hold a draft in another form than a field's text.
class DraftHolder {
public:
    virtual ~DraftHolder() = default;
    virtual bool hasDraft() const = 0;
    /// Called when the user has discarded the draft, and the widget is about to close or to show something else.
    virtual void dropDraft() = 0;
};

/// Stops a field's text from counting as a draft, as when it is only searched for or is saved by other means.
void ignoreDraftsIn(QWidget& field, bool ignores = true);

/// Returns whether any widget in `root` holds a draft. Dialogs have their own Cancel, and do not count.
bool hasDrafts(QWidget& root);

/// Calls `goAhead` at once if `root` holds no draft. Otherwise asks the user, and calls `goAhead` or `stay`.
void askAboutDrafts(QWidget& root, const std::function<void()>& goAhead, const std::function<void()>& stay = {});

/// Moves the drafts in `root` to the window's RescuedText, for a widget that is deleted before the user can be asked.
void rescueDrafts(QWidget& root);

} // namespace lab
