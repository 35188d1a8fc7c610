#pragma once

#include <QObject>

namespace lab::files {

/// Holds the encoding that the user last chose for a table. It is a child of the main window, where previews find it.
class LastEncoding : public QObject {
    Q_OBJECT

public:
    LastEncoding(QByteArray name, QObject* window) : QObject(window), m_name(std::move(name)) {}

    /// Returns the one that is a child of `object` or of its nearest ancestor to have one, or null if none has.
    static LastEncoding* above(const QObject* object)
    {
        for (; object != nullptr; object = object->parent()) {
            if (auto* found = object->findChild<LastEncoding*>(QString(), Qt::FindDirectChildrenOnly))
                return found;
        }
        return nullptr;
    }

    const QByteArray& name() const { return m_name; }
    void setName(const QByteArray& name)
    {
        if (std::exchange(m_name, name) != name)
            emit changed(name);
    }

signals:
    void changed(const QByteArray& name);

private:
    QByteArray m_name;
};

} // namespace lab::files
