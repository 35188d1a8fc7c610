#pragma once

#include "models/itemmodels/Roles.h"
#include "models/redis/protocol/KeyType.h"

#include <QColor>
#include <QFont>

class QWidget;

namespace lab {

enum class Scheme { Light, Dark };

struct Colors {
    QColor window;
    QColor card;
    QColor well; ///< an empty cell on a card
    QColor border;
    QColor line; ///< links and outlines in pictures
    QColor text;
    QColor muted;
    QColor accent; ///< a fill under onAccent
    QColor onAccent;
    QColor accentText;
    QColor accentSoft;
    QColor flash; ///< behind what has just changed
    QColor ring;  ///< around what is pointed at or has just changed
    QColor warning;
    QColor warningSoft;
    QColor danger;
    QColor dangerSoft;
    QColor good;
};

enum class TextRole { Body, Strong, Small, Caption, Heading, Title, Figure, Mono, MonoSmall };

/// The one source of colours, sizes and type. It is worked out from a widget's palette and font, so Qt's own
/// change events carry a new theme or text size to everything that paints.
class Theme {
public:
    static constexpr int basePixels = 14;

    explicit Theme(const QWidget* widget);
    Theme(Scheme scheme, const QFont& font);

    /// Sets the application's style, palette and font.
    static void apply(Scheme scheme, double textScale);
    static Scheme systemScheme();

    const Colors& colors() const;
    QColor color(Tone tone) const;
    /// Each Redis type has one colour everywhere.
    QColor color(KeyType type, bool bitmap = false) const;
    /// A tint of `color` that text can stand on.
    QColor soft(const QColor& color) const;
    /// What a message of this tone stands on: green for Normal, and grey for Muted.
    QColor ground(Tone tone) const;

    double scale() const;
    /// A length that grows with the text.
    int px(double length) const { return qRound(length * scale()); }
    QFont font(TextRole role) const;
    /// With a text size of its own, for a scene that is zoomed as a whole.
    Theme scaledTo(double textScale) const;

private:
    Scheme m_scheme;
    QFont m_font;
};

/// `from` at 0, `to` at 1.
QColor blend(const QColor& from, const QColor& to, double amount);

/// A font that changes only the family, so that its widget still follows the text size.
QFont monospacedFamily();

} // namespace lab
