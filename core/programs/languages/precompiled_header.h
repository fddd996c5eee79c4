#pragma once

#include <QStringList>

namespace gridwright {

/// Returns a folder with the file `precompiled.h`, which has this text, and its compiled form. It is made
/// once for each compiler and kept in the user's cache. The result is empty if that has failed, and then the
/// text is to be included as usual.
QString precompiledHeaderFolder(const QString& compiler, const QStringList& options, const QByteArray& text);

} // namespace gridwright
