#pragma once

#include "models/tools/values/ElementsModel.h"
#include "widgets/tools/values/ValueView.h"

namespace lab::values {

/// All of one element's value, or of a member's name. A draft keeps it with that element whatever is selected.
class ElementDetail : public ValueView {
    Q_OBJECT

public:
    ElementDetail(KeySubscription& subscription, ElementsModel& model);

    /// Whether a cell cannot do justice to it.
    static bool isNeededFor(const Element& element, KeyType type);
    /// Null for none. Call it again whenever the rows change.
    void follow(const Element* selected);

private:
    bool showsName() const;
    void turnTo(const Element& element);
    void take(const Element& element);
    void readWhole();
    Job* write(const QByteArray& bytes, const std::optional<QByteArray>& was);

    KeySubscription& m_subscription;
    ElementsModel& m_model;
    std::optional<Element> m_element;       ///< as it was when any draft began
    std::unique_ptr<LiveRead> m_read;       ///< of a value that the rows do not hold
    std::optional<QByteArray> m_wholeValue; ///< from which a long one's parts are cut
};

} // namespace lab::values
