#pragma once

#include <QButtonGroup>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

#include <functional>

namespace lab {

/// Creates a push button. `name` is the object name, by which tests and scripts find it.
QPushButton* textButton(const char* name, const QString& text, const QString& iconName = {});
/// Creates a flat button with only an icon. `description` is its tool tip and accessible name.
QPushButton* iconButton(const char* name, const QString& iconName, const QString& description);
/// Creates a line edit of unlimited length. `description` is its placeholder and accessible name.
QLineEdit* inputField(const char* name, const QString& description, const QString& iconName = {});
/// Creates an input field for searching, whose text does not count as a draft (see Drafts.h).
QLineEdit* searchField(const char* name, const QString& description);

/// Sets a widget's object name, by which tests and scripts find it, and returns the widget.
template <class Widget>
Widget* withName(const char* name, Widget* widget)
{
    widget->setObjectName(name);
    return widget;
}

/// Creates a menu that deletes itself once it has closed.
QMenu* transientMenu(QWidget* parent);

/// Opens a Confirmation and returns at once. `verb` is the label of the button that accepts.
void confirm(QWidget* parent, const QString& question, const QString& consequence, const QString& verb,
             const std::function<void()>& accepted, const std::function<void()>& declined = {});

/// A row of buttons of which exactly one is chosen. The button at index N has the object name `name.N`.
class SegmentedControl : public QWidget {
    Q_OBJECT

public:
    SegmentedControl(const char* name, const QString& description, const QStringList& options,
                     QWidget* parent = nullptr);

    int choice() const { return m_group.checkedId(); }
    QSize sizeHint() const override { return {QWidget::sizeHint().width(), m_group.button(0)->sizeHint().height()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }
    /// Checks the button at this index, without emitting chosen().
    void setChoice(int choice) { m_group.button(choice)->setChecked(true); }

signals:
    void chosen(int choice);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QButtonGroup m_group;
};

} // namespace lab
