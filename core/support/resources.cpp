#include "core/support/resources.h"

#include <QResource>

namespace gridwright {

QByteArray builtInFile(const QString& path)
{
    const QByteArray bytes = QResource(":/" + path).uncompressedData();
    // The resource's own bytes lack the null character that a QByteArray promises at its end.
    return {bytes.constData(), bytes.size()};
}

} // namespace gridwright
