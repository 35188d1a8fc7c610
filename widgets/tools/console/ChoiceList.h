#pragma once

#include <QListView>
#include <QStringListModel>

namespace lab::console {

/// Choices that float above a field, which keeps the focus and passes on the keys.
class ChoiceList : public QListView {
    Q_OBJECT

public:
    /// What to say beside a row. It is asked only for those in sight.
    using Describe = std::function<QString(int row)>;

    explicit ChoiceList(QWidget* host);

    /// Shows it with its lower left corner at `corner` of the host, and the first row current.
    void offer(const QStringList& choices, QPoint corner, const Describe& describe = {});
    QStringList choices() const { return m_model.stringList(); }
    /// Wraps around.
    void step(int rows);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringListModel m_model;
    Describe m_describe;
    int m_nameWidth = 0;
};

} // namespace lab::console
