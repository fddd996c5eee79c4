#include "ui/paint/tracing.h"

#include "core/files/images.h"

#include <QBuffer>

namespace gridwright {

Tracing::Tracing(Underlay stored, const Tracing* known) : underlay(std::move(stored))
{
    if (known && known->underlay.picture == underlay.picture)
        image = known->image;
    else
        image = decodeImage(*underlay.picture).value_or(QImage());
    const QPointF far(underlay.size.width, underlay.size.height);
    QTransform::quadToQuad(cornersOf(underlay), QPolygonF({{0, far.y()}, far, {far.x(), 0}, {0, 0}}),
                           toBoard);
}

QPolygonF cornersOf(const Underlay& underlay)
{
    QPolygonF corners;
    for (std::size_t index = 0; index < underlay.corners.size(); index += 2)
        corners << QPointF(underlay.corners[index], underlay.corners[index + 1]);
    return corners;
}

void setCorners(Underlay& underlay, const QPolygonF& corners)
{
    for (std::size_t index = 0; const QPointF corner : corners) {
        underlay.corners.at(index++) = corner.x();
        underlay.corners.at(index++) = corner.y();
    }
}

Underlay underlayOf(const QImage& image, const QPolygonF& corners, Size size)
{
    const QImage small = reduced(image);
    QBuffer buffer;
    // JPEG is far smaller for a photograph, and would smear a picture of few pixels.
    small.save(&buffer, small.width() * small.height() > 400 * 400 ? "JPEG" : "PNG", 85);
    Underlay underlay{std::make_shared<const std::string>(buffer.data().toStdString()), size};
    setCorners(underlay, QTransform::fromScale(1.0 * small.width() / image.width(),
                                               1.0 * small.height() / image.height())
                             .map(corners));
    return underlay;
}

} // namespace gridwright
