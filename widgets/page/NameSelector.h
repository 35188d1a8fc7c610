#pragma once

#include "widgets/views/Picker.h"

namespace lab {

/// Holds the name that a pane shows, such as a user, and its Picker. It is the user's choice, or else the first found.
class NameSelector : public QObject {
    Q_OBJECT

public:
    /// A `fallback` suits keys that come and go: there is then always a name, and only the user changes it.
    NameSelector(KeySubscription& subscription, const QString& noun, QByteArray fallback = {});

    /// Returns the name, which is empty until one has been chosen or found.
    const QByteArray& name() const { return m_name; }
    void choose(const QByteArray& name);
    /// Returns whether there is no name to show, or none yet.
    bool isMissing() const { return m_name.isEmpty() || (!m_isChosen && m_names.foundNone()); }

    Picker* picker() const { return m_picker; }
    const NamesModel& names() const { return m_names; }

signals:
    /// Emitted when the name changes, and when the layout changes while there is a name.
    void changed();

private:
    void followNames();
    void switchTo(const QByteArray& name);

    NamesModel m_names;
    Picker* m_picker;
    QByteArray m_fallback;
    QByteArray m_name;
    bool m_isChosen = false;
    bool m_hadNames = false;
};

} // namespace lab
