#pragma once

#include "widgets/tools/values/ElementDetail.h"
#include "widgets/tools/values/ElementsTable.h"
#include "widgets/tools/values/RefusedText.h"
#include "widgets/tools/values/TypeEditor.h"

#include <QTimer>

class QLineEdit;
class QMenu;
class QSplitter;

namespace lab::values {

/// A hash, a list, a set, a sorted set or a stream: a table with a filter, and the selected element below it.
class CollectionEditor : public TypeEditor {
    Q_OBJECT

public:
    CollectionEditor(KeySubscription& subscription, const QByteArray& key, KeyType type);
    ~CollectionEditor() override;

    void setLength(qint64 length) override;
    bool isSettled() const override;
    bool hasDraft() const override;
    void dropDraft() override;

private:
    QLayout* buildControls();
    void fillMenu(QMenu& menu);
    void showRowMenu(QPoint point);
    void add(ListEnd end);
    void askWhereToGo();
    void copy(ElementsModel::Column column);
    void openDetail();
    void followSelection();
    void updateStatus();
    QString countText() const;

    ElementsModel m_model;
    qint64 m_length = 0;
    std::optional<Element> m_selected; ///< as it was last seen
    QTimer m_filtering;
    QLineEdit* m_filter = nullptr;
    QPushButton* m_add = nullptr;
    ElementsTable* m_table;
    RefusedText* m_refused;
    Label* m_status;
    QSplitter* m_splitter;
    ElementDetail* m_detail = nullptr; ///< made when it is first needed
    bool m_detailWasClosed = false;
};

} // namespace lab::values
