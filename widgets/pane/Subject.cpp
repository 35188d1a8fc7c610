#include "widgets/pane/Subject.h"

namespace lab {

Subject::Subject(Feed& feed, const QString& noun, QByteArray fallback)
    : m_names(feed), m_picker(new Picker(m_names, noun)), m_fallback(std::move(fallback))
{
    connect(m_picker, &Picker::picked, this, &Subject::choose);
    connect(&m_names, &NamesModel::listed, this, &Subject::followNames);
    connect(&feed, &Feed::layoutChanged, this, [this] {
        if (!m_name.isEmpty())
            emit changed();
    });
}

void Subject::choose(const QByteArray& name)
{
    m_isChosen = true;
    turnTo(name);
}

void Subject::followNames()
{
    const bool hasNames = !m_names.rows().empty();
    if (!m_fallback.isEmpty()) {
        if (!m_isChosen)
            choose(hasNames && !m_names.find(m_fallback).isValid() ? m_names.rows().front().name : m_fallback);
        return;
    }
    if (std::exchange(m_hadNames, hasNames) && !hasNames)
        m_isChosen = false; // all has been deleted, so the pane starts afresh
    if (!m_isChosen && hasNames && !m_names.find(m_name).isValid())
        turnTo(m_names.rows().front().name);
}

void Subject::turnTo(const QByteArray& name)
{
    m_picker->setName(name);
    if (std::exchange(m_name, name) != name)
        emit changed();
}

} // namespace lab
