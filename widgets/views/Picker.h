#pragma once

#include "models/itemmodels/NamesModel.h"

#include <QPushButton>

namespace lab {

/// A button that shows the chosen name and opens a list of the others, where a new one can be typed too.
class Picker : public QPushButton {
    Q_OBJECT

public:
    /// `noun` says what is picked, such as "User".
    Picker(NamesModel& names, QString noun, QWidget* parent = nullptr);

    /// Shows the chosen name, or only the noun if `name` is empty.
    void setName(const QByteArray& name);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void picked(const QByteArray& name);

protected:
    void initStyleOption(QStyleOptionButton* option) const override;

private:
    NamesModel& m_names;
    QString m_noun;
};

} // namespace lab
