#pragma once

#include "models/tools/console/Output.h"

#include <QPlainTextEdit>

#include <deque>

namespace lab::console {

/// What was typed and answered, as plain text to select and copy, with each step's time in the margin. It keeps the
/// newest lines, and follows them unless the user has scrolled away.
class TranscriptView : public QPlainTextEdit {
    Q_OBJECT

public:
    static constexpr size_t mostLines = 20'000;
    static constexpr qint64 mostCharacters = 4'000'000;

    explicit TranscriptView(QWidget* parent = nullptr);

    void print(const Output& output);
    /// Of the step that was printed last.
    void setElapsed(std::chrono::microseconds elapsed);
    void wipe();
    /// Ends any selection, and follows the newest lines again.
    void startStep();

    bool isEmpty() const { return m_rows.empty(); }
    /// How many of the oldest lines have made room for newer ones.
    qint64 droppedLines() const { return m_dropped; }
    /// What the margin says beside a line.
    QString timeAt(int line) const { return m_rows.at(static_cast<size_t>(line)).time; }

signals:
    void linesChanged();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Row {
        OutputLine line;
        QString time;
    };

    void writeFrom(size_t first);
    void dropOldest();
    void followNewest();
    void restyle();
    /// The bands behind what was typed, across `area`, which is the viewport or the margin.
    void paintBands(QWidget* area);

    std::deque<Row> m_rows; ///< one for each block of the document
    qint64 m_characters = 0;
    qint64 m_dropped = 0;
    int m_top = 0; ///< the scroll bar's value, as last seen
    bool m_follows = true;
    bool m_isChanging = false; ///< so the scroll bar is not moved by the user
    QWidget* m_margin;
};

} // namespace lab::console
