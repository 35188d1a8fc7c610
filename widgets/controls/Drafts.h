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
    /// The user has given it up, and the widget is about to go or to show something else.
    virtual void dropDraft() = 0;
};

/// For a field whose text is only searched for, or is looked after elsewhere.
void ignoreDraftsIn(QWidget& field, bool ignores = true);

/// Whether there is one in `root`. A dialog has its own Cancel, and does not count.
bool hasDrafts(QWidget& root);

/// Calls `goAhead` at once if there is no draft, or else once the user has given all of them up.
void askAboutDrafts(QWidget& root, const std::function<void()>& goAhead, const std::function<void()>& stay = {});

/// For a widget that must go before anybody can be asked: moves the text of its fields to the window's RescuedText.
void rescueDrafts(QWidget& root);

} // namespace lab
