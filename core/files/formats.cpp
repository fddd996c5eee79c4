#include "core/files/formats.h"

#include "core/files/native_format.h"
#include "core/support/messages.h"

#include <QFileInfo>

#include <algorithm>

namespace gridwright {

namespace {

/// These are each told by a signature, and come before the core's detection.
std::vector<const Format*> formatsBeyondCore()
{
    return {&pictureFormat(), &tiledFormat(), &openSudokuFormat(), &nativeFormat(), &tiledJsonFormat()};
}

} // namespace

const std::vector<const Format*>& allFormats()
{
    static const std::vector<const Format*> formats = [] {
        std::vector<const Format*> list = formatsBeyondCore();
        for (const Format& format : coreFormats())
            list.push_back(&format);
        const auto rank = [](const Format* format) {
            return std::tuple(format != &stringsFormat(), !format->isLossless, !format->read, format->kind,
                              format->name);
        };
        std::ranges::sort(list, {}, rank);
        return list;
    }();
    return formats;
}

const Format* formatNamed(const QString& name)
{
    const auto found = std::ranges::find(allFormats(), name.toLower().toStdString(), &Format::name);
    return found == allFormats().end() ? nullptr : *found;
}

std::string extensionOf(const QString& path)
{
    return QFileInfo(path).suffix().toLower().toStdString();
}

const Format* formatForPath(const QString& path, Entries entries)
{
    const std::string extension = extensionOf(path);
    const Format* named = nullptr;
    for (const Format* format : allFormats()) {
        if (std::ranges::find(format->extensions, extension) == format->extensions.end())
            continue;
        if (format->canWrite(entries))
            return format;
        named = named ? named : format;
    }
    return named;
}

Result<Reading> readText(std::string_view text, const ReadOptions& options)
try {
    ReadOptions chosen = options;
    for (const Format* format : formatsBeyondCore()) {
        if (!chosen.format && format->recognise({text, {}}).level == Fit::Certain)
            chosen.format = format;
    }
    return readBoards(text, chosen);
} catch (const std::bad_alloc&) {
    return outOfMemory();
}

} // namespace gridwright
