#pragma once

#include <QButtonGroup>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

#include <functional>

namespace lab {

/// `name` is the object's name, by which tests and scripts find it.
QPushButton* textButton(const char* name, const QString& text, const QString& iconName = {});
/// `description` is its tool tip and accessible name.
QPushButton* iconButton(const char* name, const QString& iconName, const QString& description);
QLineEdit* inputField(const char* name, const QString& description, const QString& iconName = {});
/// Its text is no draft.
QLineEdit* searchField(const char* name, const QString& description);

/// Sets a widget's object name, by which tests and scripts find it, and returns the widget.
template <class Widget>
Widget* withName(const char* name, Widget* widget)
{
    widget->setObjectName(name);
    return widget;
}

/// A menu that deletes itself once it has closed.
QMenu* transientMenu(QWidget* parent);

/// Asks before a destructive step, without waiting for the answer.
void confirm(QWidget* parent, const QString& question, const QString& consequence, const QString& verb,
             const std::function<void()>& accepted, const std::function<void()>& declined = {});

/// One choice among a few, side by side. Each button is named `name.N`.
class Segmented : public QWidget {
    Q_OBJECT

public:
    Segmented(const char* name, const QString& description, const QStringList& options, QWidget* parent = nullptr);

    int choice() const { return m_group.checkedId(); }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }
    /// Does not emit chosen().
    void setChoice(int choice) { m_group.button(choice)->setChecked(true); }

signals:
    void chosen(int choice);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QButtonGroup m_group;
};

} // namespace lab
