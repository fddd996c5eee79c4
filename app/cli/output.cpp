#include "app/cli/output.h"

#include "app/cli/console.h"
#include "app/cli/input.h"
#include "core/files/formats.h"
#include "core/support/messages.h"

namespace gridwright {

QList<QCommandLineOption> targetOptions()
{
    return {
        {"to",
         Cli::tr(
             "The format to write. Without it, OUT's extension picks one, and with no OUT it is strings."),
         "FORMAT"},
        {{"o", "output"}, Cli::tr("Write to this file instead of standard output."), "OUT"},
    };
}

std::expected<DocumentFile, int> targetOf(const QCommandLineParser& parser, Entries entries)
{
    DocumentFile target{.path = parser.value("output") == "-" ? QString() : parser.value("output")};
    if (parser.isSet("to")) {
        const auto format = formatOption(parser.value("to"));
        if (!format)
            return std::unexpected(format.error());
        target.format = *format;
    } else if (extensionOf(target.path).empty()) {
        target.format = &stringsFormat();
    } else {
        target.format = formatForPath(target.path, entries);
    }
    if (!target.format)
        return std::unexpected(
            refuse(Cli::tr("the extension of '%1' names no format; pick one with --to").arg(target.path)));
    return newFile(target.path, *target.format);
}

int writeOutput(const Encoded& encoded, const DocumentFile& target, const QString& source)
{
    if (!encoded.losses.empty()) {
        const QString why = Cli::tr("the format %1 does not keep %2");
        warn(source, {toMessage(why.arg(toQString(target.format->name), toPhrase(encoded.losses)))});
    }
    for (const Message& caution : encoded.cautions)
        warn(target.path.isEmpty() ? source : target.path, {caution});
    if (target.path.isEmpty()) {
        writeResult(encoded.bytes);
        return finishResults();
    }
    const Status written = writeDocument(target, encoded.bytes);
    return written ? 0 : refuse(target.path, written.error());
}

} // namespace gridwright
