#pragma once

#include "models/itemmodels/Roles.h"
#include "models/redis/protocol/KeyType.h"

#include <QColor>
#include <QFont>

class QWidget;

namespace lab {

enum class Scheme { Light, Dark };

/// The colours of one Scheme. Each one that ends in Soft is a background for text in the colour of the same name.
struct Colors {
    QColor window;
    QColor card;
    QColor well; ///< The fill of an empty cell on a card.
    QColor border;
    QColor line; ///< The colour of links and outlines in pictures.
    QColor text;
    QColor muted;
    QColor accent; ///< A fill on which text is drawn in `onAccent`.
    QColor onAccent;
    QColor accentText;
    QColor accentSoft;
    QColor flash; ///< The background of what has just changed.
    QColor ring;  ///< The outline of what is pointed at or has just changed.
    QColor warning;
    QColor warningSoft;
    QColor danger;
    QColor dangerSoft;
    QColor good;
};

enum class TextRole { Body, Strong, Small, Caption, Heading, Title, Figure, Mono, MonoSmall };

/// The one source of colours, sizes and fonts. It is derived from a widget's palette and font, so Qt's own change
/// events carry a new theme or text size to everything that paints.
class Theme {
public:
    static constexpr int basePixels = 14; ///< The font's pixel size at a text scale of 1.

    explicit Theme(const QWidget* widget);
    Theme(Scheme scheme, const QFont& font) : m_scheme(scheme), m_font(font) {}

    /// Sets the application's style, palette and font.
    static void apply(Scheme scheme, double textScale);
    static Scheme systemScheme();

    const Colors& colors() const;
    QColor color(Tone tone) const;
    /// Returns the colour that stands for a Redis type everywhere.
    QColor color(KeyType type, bool bitmap = false) const;
    /// Returns a tint of `color` on which text is readable.
    QColor soft(const QColor& color) const;
    /// Returns the background for a message of this tone: green for Normal, and grey for Muted.
    QColor background(Tone tone) const;

    double scale() const { return m_font.pixelSize() > 0 ? static_cast<double>(m_font.pixelSize()) / basePixels : 1; }
    /// Converts a length in pixels at the normal text size to pixels at the current one.
    int px(double length) const { return qRound(length * scale()); }
    QFont font(TextRole role) const;
    /// Returns this theme with a text size of its own, for a scene that is zoomed as a whole.
    Theme scaledTo(double textScale) const;

private:
    Scheme m_scheme;
    QFont m_font;
};

/// Mixes two colours: an `amount` of 0 gives `from`, and 1 gives `to`.
QColor blend(const QColor& from, const QColor& to, double amount);

/// Returns a font that sets only the family, so that its widget still follows the text size.
QFont monospacedFamily();

} // namespace lab
