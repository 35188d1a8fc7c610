#pragma once

#include <QListView>
#include <QStringListModel>

namespace lab::console {

/// A list of completions or history entries that floats above a field. The field keeps the focus and handles the keys.
class ChoiceList : public QListView {
    Q_OBJECT

public:
    /// Returns the text to show beside a row. It is called only for the rows in sight.
    using Describe = std::function<QString(int row)>;

    explicit ChoiceList(QWidget* host);

    /// Shows the list with its lower left corner at `corner` of the host, and makes the first row current.
    void offer(const QStringList& choices, QPoint corner, const Describe& describe = {});
    QStringList choices() const { return m_model.stringList(); }
    /// Moves the current row by `rows`, wrapping around at either end.
    void step(int rows);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringListModel m_model;
    Describe m_describe;
    int m_nameWidth = 0;
};

} // namespace lab::console
