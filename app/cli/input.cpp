#include "app/cli/input.h"

#include "app/cli/console.h"
#include "app/cli/options.h"
#include "core/files/formats.h"
#include "core/support/messages.h"

#include <QFile>

namespace gridwright {
namespace {

std::expected<ReadOptions, int> readOptions(const QCommandLineParser& parser)
{
    ReadOptions options;
    if (parser.isSet("kind")) {
        const auto kind = kindCalled(parser.value("kind"));
        if (!kind)
            return std::unexpected(kind.error());
        options.kind = *kind;
    }
    if (parser.isSet("from")) {
        const auto format = formatOption(parser.value("from"));
        if (!format)
            return std::unexpected(format.error());
        options.format = *format;
    }
    options.cells = {parser.value("wall").toStdString(), parser.isSet("cells"),
                     parser.value("layer").toStdString(), parser.value("start").toStdString(),
                     parser.value("goal").toStdString()};
    options.progress = terminalProgress(Cli::tr("Reading"));
    return options;
}

/// Adds the flag that would settle the matter. The window offers buttons instead.
Diagnostic withAdvice(Diagnostic diagnostic)
{
    using Topic = Diagnostic::Topic;
    QString text = toQString(diagnostic.message);
    if (diagnostic.topic == Topic::MazeOrSudoku)
        text = Cli::tr("%1; say which with --kind maze or --kind sudoku").arg(text);
    if (diagnostic.topic == Topic::DoubtfulPicture)
        text = Cli::tr("%1; open it in the window, and lay the grid over it there").arg(text);
    if (!diagnostic.symbols.empty() && diagnostic.topic == Topic::UnknownCell)
        text =
            Cli::tr("%1; --wall, --start and --goal say what the characters mean, and all else is then free")
                .arg(text);
    else if (diagnostic.topic == Topic::OtherReading || diagnostic.topic == Topic::UnknownCell)
        text = Cli::tr("%1; --wall says what is solid, and all else is then free").arg(text);
    if (diagnostic.takenFor)
        text = Cli::tr("%1 (the text was taken for: %2; --from names another format)")
                   .arg(text, toQString(*diagnostic.takenFor));
    diagnostic.message = toMessage(text);
    return diagnostic;
}

Status openStandardInput(QFile& file)
{
    // It goes by its descriptor, because on Windows Qt takes the end of a piped `stdin` for an error.
    return file.open(0, QIODevice::ReadOnly) ? Status() : failure(toMessage(file.errorString()));
}

Result<LoadedFile> load(const QString& name, const ReadOptions& options)
{
    if (name != "-")
        return loadFile(name, options);
    QFile input;
    const Status opened = openStandardInput(input);
    return opened ? loadDevice(input, options) : failure(opened);
}

} // namespace

QList<QCommandLineOption> withInputOptions(const QList<QCommandLineOption>& own)
{
    return own
           + QList<QCommandLineOption>{
               {"kind", Cli::tr("Read the boards as maze, rook or sudoku."), "KIND"},
               {"from", Cli::tr("Read FILE in this format instead of detecting it."), "FORMAT"},
               {"wall", Cli::tr("Say which characters or numbers of a picture or a matrix are solid."),
                "CHARS"},
               {"start", Cli::tr("Say which character of a picture is the start."), "CHAR"},
               {"goal", Cli::tr("Say which character of a picture is a goal."), "CHAR"},
               {"cells",
                Cli::tr("Read each character of a picture or a matrix as a cell, even in a lattice.")},
               {"layer", Cli::tr("Read this layer of a Tiled map."), "NAME"},
               {"board", Cli::tr("Take only board N of the file, counted from 1."), "N"},
           };
}

Result<DecodedText> readInputText(const QString& name)
{
    if (name != "-")
        return readFileText(name);
    QFile input;
    const Status opened = openStandardInput(input);
    return opened ? readDeviceText(input) : failure(opened);
}

std::expected<const Format*, int> formatOption(const QString& name)
{
    if (const Format* format = formatNamed(name))
        return format;
    QStringList names;
    for (const Format* format : allFormats())
        names << toQString(format->name);
    return std::unexpected(
        refuse(Cli::tr("'%1' is no format; expected one of %2").arg(name, names.join(", "))));
}

std::expected<Input, int> readInput(const QCommandLineParser& parser, qsizetype operand)
{
    const auto options = readOptions(parser);
    if (!options)
        return std::unexpected(options.error());

    const QString name = parser.positionalArguments().at(operand);
    Result<LoadedFile> file = load(name, *options);
    if (!file)
        return std::unexpected(refuse(name, withAdvice(file.error())));
    for (const Diagnostic& warning : file->reading.warnings)
        warn(name, withAdvice(warning));

    Input input{name, std::move(file->origin), std::move(file->reading.entries),
                std::move(file->reading.lines)};
    if (parser.isSet("board")) {
        const std::size_t index = parser.value("board").toULongLong() - 1;
        if (index >= input.entries.size()) {
            const QString why = Cli::tr("there is no board '%1'; the file has %n board(s), counted from 1",
                                        nullptr, static_cast<int>(input.entries.size()));
            return std::unexpected(refuse(name, {toMessage(why.arg(parser.value("board")))}));
        }
        input.isPartOfFile = input.entries.size() > 1;
        input.entries = {input.entries[index]};
        input.lines = {input.lines[index]};
    }
    return input;
}

} // namespace gridwright
