#pragma once

#include <QObject>

namespace lab::files {

/// The encoding that the user last chose for a table. The main window has one as its child, where each preview finds
/// it.
class LastEncoding : public QObject {
    Q_OBJECT

public:
    LastEncoding(QByteArray name, QObject* window) : QObject(window), m_name(std::move(name)) {}

    /// Null if no ancestor of `object` has one.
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
