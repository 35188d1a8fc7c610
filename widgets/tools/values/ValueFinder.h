#pragma once

#include <QWidget>

namespace lab::values {

class ValueText;

/// The field that searches a value's text. It shows itself when the text asks for it, and hides on Escape.
class ValueFinder : public QWidget {
    Q_OBJECT

public:
    explicit ValueFinder(ValueText& text);

signals:
    void searched(bool found);
    void closed();
};

} // namespace lab::values
