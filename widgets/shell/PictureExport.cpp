#include "widgets/shell/PictureExport.h"

#include "models/base/Failure.h"
#include "models/base/Files.h"
#include "models/base/Tr.h"
#include "widgets/controls/Controls.h"
#include "widgets/controls/Stepper.h"
#include "widgets/theme/Plots.h"
#include "widgets/theme/Theme.h"
#include "widgets/views/Picker.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QScrollBar>
#include <QSvgGenerator>

namespace lab {

namespace {

constexpr int pictureMargin = 14;

/// One widget, without its children.
struct PictureLayer {
    QWidget* widget;
    QPoint at;
    QRect clip;
    bool isFrame = false; ///< Whether this is a plot's frame, whose curves come in the next layer.
};

/// Returns whether a control is left out of the picture. Buttons that say what is shown stay: user, month, recipe.
bool isLeftOutOfPicture(const QWidget& widget)
{
    if (const auto* button = qobject_cast<const QPushButton*>(&widget)) {
        const bool names = qobject_cast<const Picker*>(button) != nullptr
                           || qobject_cast<const SegmentedControl*>(button->parent()) != nullptr
                           || (qobject_cast<const Stepper*>(button->parent()) != nullptr && !button->text().isEmpty());
        return !names;
    }
    const auto* field = qobject_cast<const QLineEdit*>(&widget);
    return (field != nullptr && field->text().isEmpty()) || qobject_cast<const QScrollBar*>(&widget) != nullptr
           || widget.objectName() == "toast";
}

void collectLayers(const PictureLayer& layer, std::vector<PictureLayer>& layers)
{
    const QRect curves = curveArea(*layer.widget).translated(layer.at);
    layers.push_back({layer.widget, layer.at, layer.clip, !curves.isEmpty()});
    if (!curves.isEmpty())
        layers.push_back({layer.widget, layer.at, curves & layer.clip});
    for (QWidget* child : layer.widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        const QRect rect = child->geometry().translated(layer.at);
        if (child->isVisible() && !child->isWindow() && !isLeftOutOfPicture(*child) && rect.intersects(layer.clip))
            collectLayers({child, rect.topLeft(), rect & layer.clip}, layers);
    }
}

void paintLayer(QPainter& painter, const PictureLayer& layer)
{
    const auto render = [&] { layer.widget->render(&painter, layer.at, {}, {}); };
    if (layer.isFrame)
        withoutCurves(*layer.widget, render);
    else
        render();
}

QByteArray toPng(const std::vector<PictureLayer>& layers, QSize size, const QColor& ground)
{
    QImage image(2 * size, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(ground);
    for (const PictureLayer& layer : layers) {
        QPainter painter(&image);
        painter.setClipRect(layer.clip);
        paintLayer(painter, layer);
    }
    QBuffer bytes;
    image.save(&bytes, "PNG");
    return bytes.data();
}

/// Qt's generator knows no clipping before 6.7, so each layer is generated alone and put into a clipped group.
QByteArray toSvg(const std::vector<PictureLayer>& layers, QSize size, const QColor& ground, const QString& title)
{
    QString svg =
        QStringLiteral("<?xml version='1.0' encoding='UTF-8'?>\n<svg xmlns='http://www.w3.org/2000/svg' "
                       "xmlns:xlink='http://www.w3.org/1999/xlink' "
                       "width='%1' height='%2' viewBox='0 0 %1 %2'>\n<title>%4</title>\n<rect width='%1' height='%2' "
                       "fill='%3'/>\n")
            .arg(QString::number(size.width()), QString::number(size.height()), ground.name(), title.toHtmlEscaped());
    int number = 0;
    for (const PictureLayer& layer : layers) {
        QBuffer bytes;
        QSvgGenerator drawing;
        drawing.setOutputDevice(&bytes);
        drawing.setSize(size);
        drawing.setResolution(layer.widget->logicalDpiX());
        {
            QPainter painter(&drawing);
            paintLayer(painter, layer);
        }
        const QString own = QString::fromUtf8(bytes.data());
        const qsizetype start = own.indexOf("<defs>");
        const QRect& clip = layer.clip;
        svg += QStringLiteral("<clipPath id='layer%1'><rect x='%2' y='%3' width='%4' height='%5'/></clipPath>\n<g "
                              "clip-path='url(#layer%1)'>\n")
                   .arg(++number)
                   .arg(clip.x())
                   .arg(clip.y())
                   .arg(clip.width())
                   .arg(clip.height());
        svg += own.mid(start, own.lastIndexOf("</svg>") - start) + "</g>\n";
    }
    return svg.toUtf8() + "</svg>\n";
}

} // namespace

void exportPicture(QWidget& page, const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix != "png" && suffix != "svg")
        refuse(Tr::tr("%1 must end in .png or .svg").arg(path));
    const QPoint corner(pictureMargin, pictureMargin);
    const QSize size = page.size() + 2 * QSize(pictureMargin, pictureMargin);
    const QColor ground = Theme(&page).colors().window;
    std::vector<PictureLayer> layers;
    collectLayers({&page, corner, {corner, page.size()}}, layers);
    withPlotsAsVectors(page, [&] {
        writeFile(path,
                  suffix == "png" ? toPng(layers, size, ground) : toSvg(layers, size, ground, page.accessibleName()));
    });
}

} // namespace lab
