#pragma once

#include "models/itemmodels/NamesModel.h"

#include <QPushButton>

namespace lab {

/// A button that shows the chosen name and opens a list of the others, where a new one can be typed too.
class Picker : public QPushButton {
    Q_OBJECT

public:
    /// `noun` is what is picked: "User".
    Picker(NamesModel& names, QString noun, QWidget* parent = nullptr);

    /// Empty for none.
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
