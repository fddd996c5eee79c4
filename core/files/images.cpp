#include "core/files/files.h"
#include "core/grid/cell.h"
#include "core/grid/limits.h"
#include "core/support/messages.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

namespace gridwright {

Result<QImage> decodeImage(std::string_view bytes)
{
    QByteArray data = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size();
        size.isValid() && Size{size.width(), size.height()}.area() > limits::picturePixels)
        return failure(Message::tr("the picture has %1×%2 pixels, more than the limit of 64 million")
                           .arg(size.width())
                           .arg(size.height()),
                       Diagnostic::Topic::Limit);
    // Our own limit has been checked, and Qt's is lower.
    QImageReader::setAllocationLimit(512);
    QImage image = reader.read();
    if (image.isNull())
        return failure(Message::tr("the picture cannot be read: %1").arg(toMessage(reader.errorString())));
    if (image.hasAlphaChannel()) {
        image.convertTo(QImage::Format_ARGB32_Premultiplied);
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        painter.fillRect(image.rect(), Qt::white);
    }
    image.convertTo(QImage::Format_RGB32);
    return image.isNull() ? Result<QImage>(outOfMemory()) : image;
}

} // namespace gridwright
