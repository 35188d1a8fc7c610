#pragma once

#include "models/tools/console/Output.h"

#include <QPlainTextEdit>

#include <deque>

namespace lab::console {

/// Shows commands and replies as plain text to select and copy, with each step's time in the margin. It keeps only the
/// newest lines, and scrolls to them unless the user has scrolled away.
class TranscriptView : public QPlainTextEdit {
    Q_OBJECT

public:
    static constexpr size_t mostLines = 20'000;
    static constexpr qint64 mostCharacters = 4'000'000;

    explicit TranscriptView(QWidget* parent = nullptr);

    void print(const Output& output);
    /// Shows a duration beside the step that was printed last.
    void setElapsed(std::chrono::microseconds elapsed);
    void wipe();
    /// Clears any selection, and resumes scrolling to the newest lines.
    void startStep();

    bool isEmpty() const { return m_rows.empty(); }
    /// Returns how many of the oldest lines have been dropped to make room for newer ones.
    qint64 droppedLines() const { return m_dropped; }
    /// Returns the duration that the margin shows beside a line.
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
    /// Paints the bands behind the typed lines across `area`, which is the viewport or the margin.
    void paintBands(QWidget* area);

    std::deque<Row> m_rows; ///< One row for each block of the document.
    qint64 m_characters = 0;
    qint64 m_dropped = 0;
    int m_top = 0;             ///< The scroll bar's value as it was last seen.
    bool m_follows = true;     ///< True while the view scrolls to each new line.
    bool m_isChanging = false; ///< True while the view itself, and not the user, moves the scroll bar.
    QWidget* m_margin;
};

} // namespace lab::console
