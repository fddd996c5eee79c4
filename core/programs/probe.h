#pragma once

#include "core/text/diagnostic.h"

#include <QStringList>

namespace gridwright {

// What `probeConfinement` needs from each system.

/// The command prints the first file, writes the second, connects to the port, and then prints "probed".
QStringList probeCommand(const QString& toRead, const QString& toWrite, int port);

/// Says why a sandbox did not start, given what it printed.
Message whyNoSandbox(const QByteArray& said);

} // namespace gridwright
