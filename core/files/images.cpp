#include "core/files/images.h"

#include "core/files/files.h"
#include "core/files/xml.h"
#include "core/grid/cell_range.h"
#include "core/grid/limits.h"
#include "core/support/messages.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QImageReader>
#include <QPainter>
#include <QSet>

namespace gridwright {

namespace {

/// Parts that repeat parts that repeat, and pictures within it, could make a small drawing take any time.
Status checkDrawing(std::string_view text)
{
    constexpr std::size_t mostBytes = 16 << 20;
    constexpr std::size_t mostElements = 1'000'000;
    const Failure tooLarge =
        failure(Message::tr("the drawing is larger than the limit, 16 MiB or a million parts"),
                Diagnostic::Topic::Limit);
    if (text.size() > mostBytes)
        return tooLarge;

    QHash<QString, std::size_t> sizes;
    QSet<QString> usedEarly;
    QList<std::pair<QString, std::size_t>> open;
    std::size_t elements = 0;
    const std::unique_ptr<QXmlStreamReader> xml = xmlReaderOf(text);
    while (!xml->atEnd() && elements <= mostElements) {
        if (xml->readNext() == QXmlStreamReader::StartElement) {
            const QXmlStreamAttributes attributes = xml->attributes();
            open.emplace_back(attributes.value("id").toString(), elements++);
            const auto link = std::ranges::find(attributes, u"href", &QXmlStreamAttribute::name);
            const QString target = link == attributes.end() ? QString() : link->value().mid(1).toString();
            if (xml->name() == u"image")
                return errorAt(*xml, Message::tr("the drawing has a picture within it; open that picture"),
                               Diagnostic::Topic::Limit);
            if (xml->name() == u"use" && !sizes.contains(target))
                usedEarly << target;
            elements += xml->name() == u"use" ? sizes.value(target) : 0;
        } else if (xml->isEndElement()) {
            const auto [id, before] = open.takeLast();
            sizes[id] = elements - before;
            if (!id.isEmpty() && usedEarly.contains(id) && sizes[id] > 1)
                return tooLarge;
        }
    }
    return elements > mostElements ? Status(tooLarge) : checkWellFormed(*xml);
}

/// Qt cannot lay out text in a command that has no fonts, and no wall is drawn with it.
QByteArray withoutText(std::string_view drawing)
{
    QByteArray kept;
    QXmlStreamWriter copy(&kept);
    const std::unique_ptr<QXmlStreamReader> xml = xmlReaderOf(drawing);
    xml->setNamespaceProcessing(false);
    while (xml->readNext() != QXmlStreamReader::Invalid) {
        if (xml->isStartElement() && (xml->name() == u"text" || xml->name() == u"textArea")) {
            xml->skipCurrentElement();
        } else if (xml->isStartElement()) {
            copy.writeStartElement(xml->qualifiedName().toString());
            for (const QXmlStreamAttribute& attribute : xml->attributes())
                copy.writeAttribute(attribute.qualifiedName().toString(), attribute.value().toString());
        } else if (xml->isEndElement() || xml->isCharacters()) {
            copy.writeCurrentToken(*xml);
        }
    }
    return kept;
}

} // namespace

Result<QImage> decodeImage(std::string_view bytes)
{
    QByteArray data = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    QBuffer buffer(&data);
    const bool isDrawing = hasTopElement(bytes, u"svg");
    QImageReader reader(&buffer, isDrawing ? "svg" : "");
    reader.setAutoTransform(true);
    if (isDrawing) {
        if (const Status checked = checkDrawing(bytes); !checked)
            return failure(checked);
        if (!qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
            data = withoutText(bytes);
        reader.setScaledSize(reader.size().scaled(2400, 2400, Qt::KeepAspectRatio));
    } else if (data.startsWith("\x1F\x8B") || reader.format().startsWith("svg")) {
        return failure(Message::tr("a compressed drawing is not read; save it as plain SVG"));
    } else if (const QSize size = reader.size();
               size.isValid() && Size{size.width(), size.height()}.area() > limits::picturePixels) {
        return failure(Message::tr("the picture has %1×%2 pixels, more than the limit of 64 million")
                           .arg(size.width())
                           .arg(size.height()),
                       Diagnostic::Topic::Limit);
    }
    // Our own limit has been checked, and Qt's is lower.
    QImageReader::setAllocationLimit(512);
    QImage image = reader.read();
    if (image.isNull())
        return failure(Message::tr("the picture cannot be read: %1").arg(toMessage(reader.errorString())));
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    return image.isNull() ? Result<QImage>(outOfMemory()) : image;
}

Result<QImage> loadImage(const QString& path)
{
    const Result<std::string> bytes = readFileBytes(path);
    return bytes ? decodeImage(*bytes) : failure(bytes);
}

Result<QImage> loadMask(const QString& path)
{
    Result<QImage> image = loadImage(path);
    if (!image)
        return image;
    bool isTransparent = false;
    for (const auto [x, y] :
         cellsOf(image->hasAlphaChannel() ? Size{image->width(), image->height()} : Size{}))
        isTransparent = isTransparent || qAlpha(image->pixel(x, y)) < 128;
    if (isTransparent) {
        QPainter painter(&*image);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image->rect(), Qt::black);
    }
    return onWhite(std::move(*image));
}

QImage onWhite(QImage image)
{
    if (image.hasAlphaChannel()) {
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        painter.fillRect(image.rect(), Qt::white);
    }
    image.convertTo(QImage::Format_RGB32);
    return image;
}

QImage reduced(const QImage& image)
{
    constexpr QSize largest(1600, 1600);
    if (image.size().boundedTo(largest) == image.size())
        return image;
    return image.scaled(largest, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace gridwright
