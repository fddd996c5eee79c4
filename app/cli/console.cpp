#include "app/cli/console.h"

#include "app/session.h"
#include "core/support/messages.h"

#include <QElapsedTimer>

#include <cerrno>
#include <cstdio>
#include <memory>

namespace gridwright {
namespace {

constexpr int exitRefused = 2;

void say(const QString& text)
{
    constexpr const char* eraseProgress = "\r\x1B[K";
    std::fputs(((isStandardErrorATerminal() ? eraseProgress : "") + text).toUtf8().constData(), stderr);
}

void report(const QString& file, const QString& severity, const Diagnostic& diagnostic)
{
    const Place place = diagnostic.place;
    const QString where = place.line > 0 ? QString(":%1:%2").arg(place.line).arg(place.column) : QString();
    say(withoutControls((file == "-" ? "<stdin>" : file) + where + ": " + severity + ": "
                        + toQString(diagnostic.message) + '\n'));
}

} // namespace

QString withoutControls(QString text)
{
    return text.removeIf([](QChar c) { return c.category() == QChar::Other_Control && c != '\n'; });
}

bool writeResult(std::string_view bytes)
{
    return std::fwrite(bytes.data(), 1, bytes.size(), stdout) == bytes.size();
}

int finishResults()
{
    if (std::fflush(stdout) == 0 && !std::ferror(stdout))
        return 0;
    return refuse(Cli::tr("cannot write the results: %1").arg(qt_error_string(errno)));
}

int print(const QString& text)
{
    writeResult(text.toStdString());
    return finishResults();
}

void note(const QString& text)
{
    say("gridwright: " + text + '\n');
}

void warn(const QString& file, const Diagnostic& warning)
{
    report(file, "warning", warning);
}

int refuse(const QString& file, const Diagnostic& error)
{
    report(file, "error", error);
    return exitRefused;
}

int refuse(const QString& message)
{
    return refuse("gridwright", {toMessage(message)});
}

Progress terminalProgress(const QString& task)
{
    if (!isStandardErrorATerminal())
        return {};
    // The deleter erases the percentage when the last copy of the returned function is destroyed.
    const std::shared_ptr<QElapsedTimer> sinceShown(new QElapsedTimer, [](const QElapsedTimer* timer) {
        say({});
        delete timer;
    });
    sinceShown->start();
    return [task, sinceShown](double fraction) {
        if (sinceShown->hasExpired(400)) {
            say(QString("%1 %2%").arg(task, QString::number(qRound(fraction * 100))));
            sinceShown->restart();
        }
        return true;
    };
}

} // namespace gridwright
