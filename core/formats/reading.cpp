#include "core/formats/reading.h"

#include "core/formats/collector.h"
#include "core/grid/limits.h"
#include "core/text/characters.h"
#include "core/text/lines.h"
#include "core/text/paste_repair.h"
#include "core/text/symbol_census.h"

#include <algorithm>

namespace gridwright {
namespace {

struct Detected {
    const Format* format;
    Fit::Level fit;
};

bool goesBy(const Format& format, std::string_view extension)
{
    return std::ranges::count(format.extensions, extension) > 0;
}

Sample sampleOf(std::string_view text, const ReadOptions& options)
{
    return {text,
            openingLines(text),
            options.cells.wall,
            options.kind.value_or(Kind::Maze) == Kind::Maze,
            options.preferredKind == Kind::Sudoku,
            options.extension};
}

/// Takes the format that fits best. Among equals the extension decides, and after it the table's order.
Detected bestFit(std::string_view text, const ReadOptions& options, bool amongContainers = false)
{
    const Sample sample = sampleOf(text, options);
    const auto rankOf = [&](const Detected& each) {
        return std::pair(each.fit, goesBy(*each.format, options.extension));
    };
    Detected best{&stringsFormat(), stringsFormat().recognise(sample).level};
    for (const Format& format : coreFormats()) {
        if (!format.recognise || &format == &stringsFormat() || (options.kind && !format.fits(*options.kind))
            || (amongContainers && format.kind))
            continue;
        const Detected candidate{&format, format.recognise(sample).level};
        // The more particular formats come first, so one that leads already keeps the text.
        if (candidate.fit == Fit::Certain)
            return best.format == &stringsFormat() ? candidate : best;
        if (candidate.fit != Fit::No && rankOf(candidate) > rankOf(best))
            best = candidate;
    }
    return best;
}

/// The format whose parser reads the text. A matrix is parsed by the format that its rows stand in.
Detected parserOf(std::string_view text, const ReadOptions& options)
{
    if (!options.format || options.format == &matrixFormat())
        return bestFit(text, options, options.format != nullptr);
    return {options.format, Fit::Certain};
}

Result<Reading> parse(std::string_view text, const Format& format, const ReadOptions& options, bool isNested);

/// Reads a paragraph between pictures. Text that is no board is left to become a title, unless it is nearly
/// all corner codes: then it is a damaged maze.
Result<bool> readParagraph(std::string_view part, Heading& heading, Collector& collector,
                           const ReadOptions& options)
{
    const ReadOptions nested{
        .kind = options.kind, .preferredKind = options.preferredKind, .cells = options.cells};
    Result<Reading> reading = parse(part, *bestFit(part, nested).format, nested, true);
    const int linesAbove = collector.source().placeOf(part.substr(0, 0)).line - 1;
    if (!reading) {
        const auto codes = static_cast<std::size_t>(
            std::ranges::count_if(part, [](char c) { return (c >= '0' && c <= '3') || isSpace(c); }));
        reading.error().place.line += linesAbove;
        return part.contains(' ') || codes * 10 < part.size() * 7 ? Result<bool>(false) : failure(reading);
    }
    if (Caption& caption = reading->entries.front().caption; caption == Caption{})
        caption = heading.take();
    const Status added = collector.addAll(std::move(*reading), linesAbove);
    return added ? Result<bool>(true) : failure(added);
}

Result<Reading> parse(std::string_view text, const Format& format, const ReadOptions& options, bool isNested)
{
    Source source(text, options.progress);
    source.layout().cells = options.cells;
    source.layout().folder = options.folder;
    Collector collector(source, options);
    source.readOtherFormat = [&](std::string_view part, Heading& heading) {
        return isNested || options.format ? Result<bool>(false)
                                          : readParagraph(part, heading, collector, options);
    };
    const Status read = format.read(collector);
    if (source.isCancelled())
        return cancelled();
    return read ? collector.finish(format) : failure(read);
}

/// The format that a file's extension stands for, if the extension is any format's own.
const Format* promisedFormat(std::string_view extension)
{
    const auto found = std::ranges::find_if(coreFormats(), [extension](const Format& format) {
        return format.recognise && format.extensions.front() == extension;
    });
    return extension == "txt" || found == coreFormats().end() ? nullptr : &*found;
}

/// Replaces a parser's error by the true reason, where the text was not in that parser's format at all.
Diagnostic trueReason(Diagnostic error, std::string_view text, const Detected& detected,
                      const ReadOptions& options)
{
    if (options.format
        || (error.topic != Diagnostic::Topic::General && error.topic != Diagnostic::Topic::UnknownCell))
        return error;
    error.takenFor = detected.format->title;
    if (trimmed(text).empty())
        return error;

    const Format* promised = promisedFormat(options.extension);
    const bool hasOwnParser = promised && promised->kind && !promised->isBinary;
    if (hasOwnParser && detected.fit == Fit::No) {
        // This parser can name the place at which the text stops being what its extension says.
        if (Result<Reading> reading = parse(text, *promised, options, true); !reading) {
            error = std::move(reading.error());
            error.takenFor = promised->title;
        }
    } else if (promised && promised->read != detected.format->read
               && !goesBy(*detected.format, options.extension)) {
        if (Fit fit = promised->recognise(sampleOf(text, options)); fit.level == Fit::No)
            error.message = Message::tr("%1; the text is not in the format %2, because %3")
                                .arg(std::move(error.message))
                                .arg(promised->name)
                                .arg(std::move(fit.whyNot));
    }
    // A block that starts with digits or dots is one of the three boards, with a slip in it.
    if (const std::u32string symbols = symbolsOfBlock(text);
        symbols.find_first_not_of(U"0123456789. RBp+-|") == 0) {
        error.symbols = symbols;
        error.topic = Diagnostic::Topic::UnknownCell;
    }
    if (detected.fit == Fit::No)
        error.message = Message::tr("no known format fits this text: %1").arg(std::move(error.message));
    return error;
}

} // namespace

const Format& detectFormat(std::string_view text, const ReadOptions& options)
{
    return *bestFit(text, options).format;
}

Result<Reading> readBoards(std::string_view text, const ReadOptions& options)
{
    if (text.size() > limits::fileBytes)
        return fileTooLarge();
    if (options.format && !options.format->read)
        return failure(Message::tr("the format %1 can be written but not read").arg(options.format->name));
    const bool isExact =
        options.format
        && (options.format->isBinary || options.format->isLossless || options.format->isMarkup);
    const RepairedText repaired = isExact ? RepairedText{} : repairPastedText(text);
    const std::string_view plain = repaired.text ? *repaired.text : text;
    const Detected detected = parserOf(plain, options);
    const Format& format = *detected.format;
    // No board takes less than five bytes, so most texts need no counting.
    if (format.countBoards && text.size() > 5 * limits::boards && format.countBoards(plain) > limits::boards)
        return tooManyBoards();

    Result<Reading> reading = parse(format.isBinary ? text : plain, format, options, false);
    if (!reading)
        return Failure(trueReason(std::move(reading.error()), plain, detected, options));
    if (reading->format->name == "blocks")
        reading->tileChoices.symbols = symbolsOfBlock(plain);
    if (repaired.hadMarkup)
        reading->leftovers.insert(Leftover::Prose);
    return reading;
}

} // namespace gridwright
