#include "models/tools/values/Rendering.h"

#include "models/base/Failure.h"
#include "models/tools/values/JsonText.h"
#include "models/tools/values/Limits.h"
#include "models/tools/values/Unpacking.h"

namespace lab::values {
namespace {

bool looksLikeJson(const QByteArray& bytes)
{
    const QByteArray start = bytes.mid(bytes.startsWith("\xef\xbb\xbf") ? 3 : 0, 256).trimmed();
    return start.startsWith('{') || start.startsWith('[');
}

/// Renders the value as JSON or MessagePack, if it is one of them.
std::optional<Rendering> renderStructured(const Excerpt& value)
{
    if (!looksLikeJson(value.bytes) && !looksLikeMessagePack(value.bytes))
        return std::nullopt;
    const Rendering rendering = render(value, looksLikeJson(value.bytes) ? View::Json : View::MessagePack);
    return rendering.problem.isEmpty() ? std::optional(rendering) : std::nullopt;
}

Rendering renderUnpacked(const QByteArray& packed)
{
    const Excerpt unpacked{decompress(packed)};
    const std::optional<Rendering> structured = renderStructured(unpacked);
    Rendering rendering = structured ? *structured : render(unpacked, View::Text);
    rendering.view = View::Gzip;
    rendering.unpackedBytes = unpacked.length;
    return rendering;
}

} // namespace

QString viewName(View view)
{
    return QStringList{Tr::tr("Text"), "JSON", Tr::tr("Hex"), "MessagePack", "gzip", Tr::tr("Bits"), "HyperLogLog"}
        .value(static_cast<int>(view));
}

Rendering render(const Excerpt& value, View view)
{
    if (view == View::Text) {
        const TextForm form = textFormOf(value.bytes);
        return {view, toEditorText(value.bytes, form), form};
    }
    if (view != View::Json && view != View::MessagePack && view != View::Gzip)
        return {view};
    try {
        if (!value.isWhole())
            refuse(Tr::tr("Only a value of up to %1 MB is decoded.").arg(mostWholeBytes >> 20));
        if (view == View::Gzip)
            return renderUnpacked(value.bytes);
        return {.view = view,
                .text = view == View::Json ? layOutJson(value.bytes) : layOutMessagePack(value.bytes),
                .isStructured = true};
    } catch (const Failure& failure) {
        return {.view = view, .problem = failure.message()};
    }
}

Rendering renderLikely(const Excerpt& value, bool isOwnString)
{
    constexpr qint64 hyperLogLogHeader = 16;
    constexpr qint64 mostBytesOfFlags = 8;
    const QByteArray start = value.bytes.left(partBytes);
    if (isOwnString && start.startsWith("HYLL") && value.length > hyperLogLogHeader && start[4] <= 1)
        return {View::HyperLogLog};
    if (value.isWhole() && looksCompressed(start)) {
        Rendering unpacked = render(value, View::Gzip);
        if (unpacked.problem.isEmpty() || start.startsWith("\x1f\x8b\x08"))
            return unpacked;
    }
    if (std::optional<Rendering> structured = renderStructured(value))
        return *structured;
    const double share = textShare(start);
    const bool isSparse = start.count('\0') + start.count('\xff') > start.size() / 2;
    if (isOwnString && share < 1 && (isSparse || value.length <= mostBytesOfFlags))
        return {View::Bits};
    return render(value, share >= 0.8 ? View::Text : View::Hex);
}

QByteArray applyEdit(const QByteArray& stored, View view, TextForm form, const QString& edited)
{
    return view == View::Json ? applyJsonEdit(stored, edited) : fromEditorText(edited, form);
}

} // namespace lab::values
