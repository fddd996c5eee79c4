#include "core/formats/reading.h"

#include "core/formats/collector.h"
#include "core/formats/strings.h"
#include "core/grid/limits.h"
#include "core/text/characters.h"
#include "core/text/lines.h"

#include <algorithm>

namespace gridwright {

namespace {

const Format& detectFormat(std::string_view text, const ReadOptions& options)
{
    if (options.format)
        return *options.format;

    const Sample sample{text, openingLines(text)};
    for (const Format& format : coreFormats()) {
        if (!format.recognise || (options.kind && !format.fits(*options.kind)))
            continue;
        const Match match = format.recognise(sample);
        if (match == Match::No)
            continue;
        const bool isNamed =
            std::ranges::find(format.extensions, options.extension) != format.extensions.end();
        if (match == Match::Yes || !opensLikeMaze(text, options, isNamed))
            return format;
    }
    return stringsFormat();
}

} // namespace

Result<Reading> readBoards(std::string_view text, const ReadOptions& options)
{
    if (text.size() > limits::fileBytes)
        return fileTooLarge();
    const std::optional<std::string> plain = withPlainCharacters(text);
    const Format& format = detectFormat(plain ? *plain : text, options);
    if (!format.read)
        return failure(Message::tr("the format %1 can be written but not read").arg(format.name));

    // No board takes less than five bytes, so most texts need no counting.
    if (format.countBoards && text.size() > 5 * limits::boards && format.countBoards(text) > limits::boards)
        return tooManyBoards();

    const bool isExact = format.isBinary || format.isLossless;
    Source source(plain && !isExact ? *plain : text, options.progress);
    Collector collector(source, options);
    const Status read = format.read(collector);
    if (source.isCancelled())
        return cancelled();
    if (!read)
        return failure(read);
    return collector.finish(format);
}

} // namespace gridwright
