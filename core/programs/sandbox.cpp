#include "core/programs/sandbox.h"

#include "core/programs/loopback_listener.h"
#include "core/programs/probe.h"
#include "core/support/messages.h"

#include <QFile>
#include <QUuid>

namespace gridwright {

Status probeConfinement(bool isSandboxed)
{
    const QTemporaryDir outside;
    const QTemporaryDir inside;
    const LoopbackListener listener;
    const QByteArray secret = QUuid::createUuid().toByteArray();
    QFile bait(outside.filePath("secret"));
    if (!outside.isValid() || !inside.isValid() || listener.port() == 0 || !bait.open(QIODevice::WriteOnly)
        || bait.write(secret) != secret.size() || !bait.flush())
        return failure(Message::tr(
            "there is no sandbox, because the files and the socket for testing it could not be made"));
    bait.close();

    ConfinedProcess probe(inside.path(), isSandboxed);
    probe.launch(probeCommand(bait.fileName(), outside.filePath("written"), listener.port()), QByteArray());
    probe.waitForFinished();
    const QByteArray printed = probe.readAllStandardOutput();
    std::vector<Message> leaks;
    if (printed.contains(secret))
        leaks.push_back(Message::tr("read a file outside it"));
    if (QFile::exists(outside.filePath("written")))
        leaks.push_back(Message::tr("write a file outside it"));
    if (listener.wasReached())
        leaks.push_back(Message::tr("use the network"));
    if (!leaks.empty())
        return failure(Message::tr("there is no sandbox, because a test program in it could %1")
                           .arg(toMessage(toPhrase(leaks))));
    // A probe that has not run to its end has proved nothing.
    if (!printed.contains("probed"))
        return failure(whyNoSandbox(probe.error() == QProcess::UnknownError
                                        ? probe.readAllStandardError().simplified()
                                        : probe.errorString().toUtf8()));
    return {};
}

Status checkSandbox()
{
    static const Status status = probeConfinement(true);
    return status;
}

Status Sandbox::check() const
{
    return confines() ? checkSandbox() : Status();
}

} // namespace gridwright
