#pragma once

#include "models/tools/values/ElementsModel.h"
#include "widgets/tools/values/ValueView.h"

namespace lab::values {

/// Shows an element's whole value, or a member's whole name. While it has a draft, it ignores the table's selection.
class ElementDetail : public ValueView {
    Q_OBJECT

public:
    ElementDetail(KeySubscription& subscription, ElementsModel& model);

    /// Returns whether the element is too long or too unlike plain text to be shown in a table's cell.
    static bool isNeededFor(const Element& element, KeyType type);
    /// Shows the selected element, which is null if there is none. Call it again whenever the rows change.
    void follow(const Element* selected);

private:
    bool showsName() const;
    void openElement(const Element& element);
    void take(const Element& element);
    void readWhole();
    Job* write(const QByteArray& bytes, const std::optional<QByteArray>& was);

    KeySubscription& m_subscription;
    ElementsModel& m_model;
    std::optional<Element> m_element;       ///< The element shown, which is not updated while there is a draft.
    std::unique_ptr<LiveRead> m_read;       ///< Reads a value that is too long for the rows to hold.
    std::optional<QByteArray> m_wholeValue; ///< The bytes from which a long value's parts are cut.
};

} // namespace lab::values
