#include "widgets/tools/values/AddForm.h"

#include "models/base/SplitWords.h"
#include "models/tools/values/EditActions.h"

namespace lab::values {
namespace {

// lupdate loses the context of Tr in a function whose type has a qualified name.
using Form = Prompt::Form;

Addition additionOf(const ElementQuery& selection, ListEnd end, const QByteArrayList& typed)
{
    Addition addition{.key = selection.key, .end = end};
    if (selection.type == KeyType::Stream) {
        const QByteArrayList words = splitWords(typed[0]);
        if (words.isEmpty() || words.size() % 2 != 0)
            refuse(Tr::tr("Give a value after each field, with quotes around any that has spaces."));
        for (qsizetype index = 0; index < words.size(); ++index)
            (index % 2 == 0 ? addition.fields : addition.values) << words[index];
        addition.id = typed[1].trimmed();
    } else if (selection.type == KeyType::List) {
        addition.values = typed;
    } else {
        addition.fields = typed.first(1);
        addition.values = typed.sliced(1);
    }
    return addition;
}

} // namespace

Form addForm(KeySubscription& subscription, ElementsModel& model, ListEnd end)
{
    const Prompt::Submit submit = [&subscription, &model, end](const QByteArrayList& typed) {
        const auto done = [&subscription, &model](const Added& result) {
            if (result.warning)
                subscription.server().remark(*result.warning);
            model.reveal(result.element);
        };
        return performThen(subscription.server(), AddElement{additionOf(model.selection(), end, typed)}, &model, done,
                           Origin::Form);
    };
    const QString verb = Tr::tr("Add");
    const Prompt::Field value{Tr::tr("Value")};
    switch (model.selection().type) {
    case KeyType::Hash:
        return {Tr::tr("Add a field"), {{Tr::tr("Field")}, value}, verb, submit};
    case KeyType::Set:
        return {Tr::tr("Add a member"), {{Tr::tr("Member")}}, verb, submit};
    case KeyType::SortedSet:
        return {Tr::tr("Add a member"), {{Tr::tr("Member")}, {Tr::tr("Score"), "0"}}, verb, submit};
    case KeyType::List:
        return {end == ListEnd::Head ? Tr::tr("Add at the head") : Tr::tr("Add at the tail"), {value}, verb, submit};
    default:
        const Prompt::Field fields{Tr::tr("Fields"), {}, Tr::tr("field value field value")};
        return {Tr::tr("Add an entry"), {fields, {Tr::tr("ID"), "*"}}, verb, submit};
    }
}

} // namespace lab::values
