#include "widgets/controls/Drafts.h"

#include "models/base/Bytes.h"
#include "models/base/Tr.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/RescuedText.h"

#include <QPlainTextEdit>

namespace lab {
namespace {

constexpr const char* holdsNoDraft = "holdsNoDraft";

/// Returns the text of a field that holds a draft, or an empty string for any other widget.
QString typedInto(const QWidget& widget)
{
    if (widget.property(holdsNoDraft).toBool())
        return {};
    if (const auto* line = qobject_cast<const QLineEdit*>(&widget))
        return line->isModified() && line->echoMode() == QLineEdit::Normal ? line->text() : QString();
    const auto* editor = qobject_cast<const QPlainTextEdit*>(&widget);
    return editor != nullptr && !editor->isReadOnly() && editor->document()->isModified() ? editor->toPlainText()
                                                                                          : QString();
}

QList<QPointer<QWidget>> draftsIn(QWidget& root)
{
    QList<QPointer<QWidget>> drafts;
    for (QWidget* widget : root.findChildren<QWidget*>() + QWidgetList{&root}) {
        const auto* holder = dynamic_cast<const DraftHolder*>(widget);
        if (widget->window() == root.window()
            && (holder != nullptr ? holder->hasDraft() : !typedInto(*widget).isEmpty()))
            drafts << widget;
    }
    return drafts;
}

/// Returns the widget's name after that of its outermost named ancestor, which is mostly a pane: "Counters: Name".
QString placeOf(const QWidget& draft)
{
    QString around;
    for (const QWidget* each = draft.parentWidget(); each != nullptr && !each->isWindow();
         each = each->parentWidget()) {
        if (!each->accessibleName().isEmpty())
            around = each->accessibleName() + ": ";
    }
    return around + toShortText(draft.accessibleName().toUtf8(), 60);
}

/// Gives a line edit its first text back, as a cell's editor would write any other when it loses the focus.
void revertField(QWidget* widget)
{
    auto* line = qobject_cast<QLineEdit*>(widget);
    while (line != nullptr && line->isUndoAvailable())
        line->undo();
    if (line != nullptr)
        line->setModified(false);
}

void dropDraftsIn(QWidget& root)
{
    const QList<QPointer<QWidget>> drafts = draftsIn(root);
    std::for_each(drafts.begin(), drafts.end(), revertField);
    for (const QPointer<QWidget>& widget : drafts) {
        if (auto* holder = dynamic_cast<DraftHolder*>(widget.data()))
            holder->dropDraft();
    }
}

} // namespace

void ignoreDraftsIn(QWidget& field, bool ignores)
{
    field.setProperty(holdsNoDraft, ignores);
}

bool hasDrafts(QWidget& root)
{
    return !draftsIn(root).isEmpty();
}

void askAboutDrafts(QWidget& root, const std::function<void()>& goAhead, const std::function<void()>& stay)
{
    QStringList places;
    for (const QPointer<QWidget>& widget : draftsIn(root))
        places << placeOf(*widget);
    if (places.isEmpty()) {
        goAhead();
        return;
    }
    places.removeDuplicates();
    const auto discard = [&root, goAhead] {
        dropDraftsIn(root);
        goAhead();
    };
    confirm(&root, Tr::tr("Discard your changes?"),
            Tr::tr("What you typed has not been saved or sent.\n%1").arg(places.join(u'\n')), Tr::tr("Discard"),
            discard, stay);
}

void rescueDrafts(QWidget& root)
{
    for (const QPointer<QWidget>& widget : draftsIn(root)) {
        rescueText(root, typedInto(*widget));
        revertField(widget);
    }
}

} // namespace lab
