#include "widgets/page/NameSelector.h"

namespace lab {

NameSelector::NameSelector(KeySubscription& subscription, const QString& noun, QByteArray fallback)
    : m_names(subscription), m_picker(new Picker(m_names, noun)), m_fallback(std::move(fallback))
{
    connect(m_picker, &Picker::picked, this, &NameSelector::choose);
    connect(&m_names, &NamesModel::listed, this, &NameSelector::followNames);
    connect(&subscription, &KeySubscription::layoutChanged, this, [this] {
        if (!m_name.isEmpty())
            emit changed();
    });
}

void NameSelector::choose(const QByteArray& name)
{
    m_isChosen = true;
    switchTo(name);
}

void NameSelector::followNames()
{
    const bool hasNames = !m_names.rows().empty();
    if (!m_fallback.isEmpty()) {
        if (!m_isChosen)
            choose(hasNames && !m_names.find(m_fallback).isValid() ? m_names.rows().front().name : m_fallback);
        return;
    }
    if (std::exchange(m_hadNames, hasNames) && !hasNames)
        m_isChosen = false; // Everything has been deleted, so the pane starts afresh.
    if (!m_isChosen && hasNames && !m_names.find(m_name).isValid())
        switchTo(m_names.rows().front().name);
}

void NameSelector::switchTo(const QByteArray& name)
{
    m_picker->setName(name);
    if (std::exchange(m_name, name) != name)
        emit changed();
}

} // namespace lab
