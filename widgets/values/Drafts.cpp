#include "widgets/values/Drafts.h"

#include "models/redis/Tr.h"
#include "widgets/common/Controls.h"
#include "widgets/values/ValueEditor.h"

namespace lab {

bool hasDrafts(const QWidget& root)
{
    const QList<ValueEditor*> editors = root.findChildren<ValueEditor*>();
    return std::any_of(editors.begin(), editors.end(), std::mem_fn(&ValueEditor::hasDraft));
}

void askAboutDrafts(QWidget& root, const std::function<void()>& goAhead, const std::function<void()>& stay)
{
    const auto discard = [&root, goAhead] {
        for (ValueEditor* editor : root.findChildren<ValueEditor*>())
            editor->dropCellDraft();
        goAhead();
    };
    if (hasDrafts(root))
        confirm(&root, Tr::tr("Discard your changes?"), Tr::tr("A value in Keys has been edited and not saved."),
                Tr::tr("Discard"), discard, stay);
    else
        goAhead();
}

} // namespace lab
