#pragma once

#include "models/server/OpenServer.h"
#include "models/tools/values/BackgroundWork.h"
#include "models/tools/values/Rendering.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Label.h"
#include "widgets/controls/Notice.h"

#include <QPointer>

class QHBoxLayout;
class QStackedLayout;

namespace lab::values {

class HexView;
class ValueFinder;
class ValueText;

using TakePiece = std::function<void(const QByteArray&)>;
/// Reads a whole value and hands it over piece by piece. It runs on a worker thread, so it must capture by value.
using ReadAll = std::function<void(Client&, const TakePiece&)>;

/// One value, a key's or an element's, in a view of the user's choice. While there is a draft, news of the value
/// leave the text alone, and saving expects the value from which the draft began.
class ValueView : public QWidget {
    Q_OBJECT

public:
    /// Where the value lives.
    struct Source {
        /// Starts an action with Origin::Form, or refuses. Without `was` it overwrites. Empty if it cannot be edited.
        std::function<Job*(const QByteArray& bytes, const std::optional<QByteArray>& was)> save;
        std::function<void(qint64 offset)> readPart;
        ReadAll readAll;
        /// For a key's own string: the widget for ValueFormat::Bits or ValueFormat::HyperLogLog.
        std::function<QWidget*(ValueFormat)> ownView;
        QString title;
    };

    explicit ValueView(OpenServer& server);

    /// Turns to another value, which setValue() or setAbsent() then gives.
    void open(Source source);
    void setValue(const ValueExcerpt& value);
    /// Says why there is no value.
    void setAbsent(const QString& reason, Tone tone = Tone::Muted, const ButtonAction& remedy = {});
    void setTitle(const QString& title);
    /// At the right end of its row of controls.
    void addControl(QWidget* control);

    ValueFormat view() const { return m_rendering.view; }
    bool hasDraft() const;
    bool isSettled() const;
    /// A splitter does not ask how high a wrapped notice is.
    QSize minimumSizeHint() const override;

signals:
    void draftEnded();

private:
    enum class Saving { IfUnchanged, Overwrite };

    void buildControls();
    void buildDraftBar();
    void fillViewMenu();
    void refresh();
    void present(const ValueExcerpt& value, const Rendering& rendering);
    void showPage(QWidget* page);
    void updateControls();
    QString hint() const;
    void save(Saving saving);
    void send(const QByteArray& bytes, Saving saving);
    void finishSaving();
    void discard();
    void copy();
    void saveToFile();

    OpenServer& m_server;
    Source m_source;
    std::optional<ValueExcerpt> m_latest;
    std::optional<ValueExcerpt> m_shown;
    std::optional<ValueFormat> m_chosen;
    Rendering m_rendering; ///< of m_shown, without its text
    struct Sent {
        QByteArray bytes;
        QString text;
    };
    std::optional<Sent> m_sent;
    QPointer<Job> m_saving;
    BackgroundWork m_decoding;
    BackgroundWork m_encoding;

    QHBoxLayout* m_controls = nullptr;
    QPushButton* m_viewButton = textButton("valueView", viewName(ValueFormat::Text));
    Label* m_hint = withName("valueHint", new Label({}, TextRole::Small, Tone::Muted));
    QPushButton* m_previousPart = iconButton("previousPart", "left", tr("Previous part"));
    QPushButton* m_nextPart = iconButton("nextPart", "right", tr("Next part"));
    QPushButton* m_copy = iconButton("copyValue", "value-copy", tr("Copy what is shown"));
    QPushButton* m_more = iconButton("valueMore", "value-more", tr("More"));
    QStackedLayout* m_pages;
    ValueText* m_text;
    ValueFinder* m_finder;
    HexView* m_hex;
    Label* m_message = withName("valueMessage", new Label({}, TextRole::Body, Tone::Muted));
    QPointer<QWidget> m_ownView;
    Notice* m_notice = withName("draftNotice", new Notice(Notice::Closing::ByItself));
    QWidget* m_draftBar = new QWidget;
};

} // namespace lab::values
