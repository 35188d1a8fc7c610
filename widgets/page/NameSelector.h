#pragma once

#include "widgets/views/Picker.h"

namespace lab {

/// The name that a pane is about, with its picker: the one that the user chose, or else the first that was found.
class NameSelector : public QObject {
    Q_OBJECT

public:
    /// With a `fallback`, for keys that come and go, there always is a name, and it changes only when the user says.
    NameSelector(KeySubscription& subscription, const QString& noun, QByteArray fallback = {});

    /// Empty until one has been chosen or found.
    const QByteArray& name() const { return m_name; }
    void choose(const QByteArray& name);
    /// Whether there is nothing to show, or not yet.
    bool isMissing() const { return m_name.isEmpty() || (!m_isChosen && m_names.foundNone()); }

    Picker* picker() const { return m_picker; }
    const NamesModel& names() const { return m_names; }

signals:
    /// Also when the layout has.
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
