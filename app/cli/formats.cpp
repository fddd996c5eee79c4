#include "core/files/formats.h"

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/support/messages.h"

namespace gridwright {
namespace {

int runFormats(const QCommandLineParser& /*parser*/)
{
    QString table;
    for (const Format* format : allFormats()) {
        QStringList kinds;
        for (const Kind kind : allKinds) {
            if (format->fits(kind))
                kinds << toQString(kindName(kind));
        }
        QStringList ways{format->read ? "read" : "", format->write ? "write" : ""};
        ways.removeAll(QString());
        QStringList extensions;
        for (const std::string_view extension : format->extensions)
            extensions << '.' + toQString(extension);
        table += toQString(format->name).leftJustified(18) + kinds.join(',').leftJustified(18)
                 + ways.join(',').leftJustified(12) + extensions.join(',') + '\n';
    }
    return print(table);
}

} // namespace

Command formatsCommand()
{
    return {.name = "formats",
            .summary = Cli::tr("List the formats: name, kinds, read or write, extensions."),
            .example = "gridwright formats",
            .operands = {},
            .run = runFormats};
}

} // namespace gridwright
