#pragma once

#include "widgets/views/Picker.h"

namespace lab {

/// Holds the name that a pane shows (a user, a board), with its Picker: the user's choice, or else the first name
/// found.
class NameSelector : public QObject {
    Q_OBJECT

public:
    /// With a `fallback`, for keys that come and go, there always is a name, and it changes only when the user says.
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
    void turnTo(const QByteArray& name);

    NamesModel m_names;
    Picker* m_picker;
    QByteArray m_fallback;
    QByteArray m_name;
    bool m_isChosen = false;
    bool m_hadNames = false;
};

} // namespace lab
