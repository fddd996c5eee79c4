#include "core/formats/writing.h"

#include "core/formats/loss.h"
#include "core/formats/reading.h"
#include "core/grid/limits.h"

#include <algorithm>

namespace gridwright {
namespace {

Status checkFit(Entries entries, const Format& format)
{
    if (!format.write)
        return failure(Message::tr("the format %1 can be read but not written").arg(format.name));
    const auto misfit =
        std::ranges::find_if(entries, [&](const Entry& entry) { return !format.fits(kindOf(entry.board)); });
    if (misfit != entries.end())
        return failure(
            Message::tr("the format %1 cannot hold a %2").arg(format.name).arg(describe(misfit->board)));
    if (format.holdsOneBoard && entries.size() > 1) {
        return failure(Message::tr("the format %1 holds one board, and there are %2; pick one of them")
                           .arg(format.name)
                           .arg(entries.size()));
    }
    return {};
}

Result<std::string> writeText(Entries entries, const Format& format, const Layout& layout,
                              const Progress& progress)
{
    // Writing is the first half of the progress. The final size is unknown, so the value only approaches 0.5.
    constexpr double typicalBytes = 3e7;
    std::string text;
    Status state;
    Output out([&](std::string_view piece) {
        const auto bytes = static_cast<double>(text.size());
        if (format.read && text.size() + piece.size() > limits::fileBytes)
            state = fileTooLarge();
        else if (progress && !progress(0.5 * bytes / (bytes + typicalBytes)))
            state = cancelled();
        else
            text += piece;
        return state.has_value();
    });
    if (const Status written = format.write(entries, layout, out); !written)
        return failure(written);
    if (!out.flush())
        return failure(state);
    return text;
}

} // namespace

Result<Writing> writeBoards(Entries entries, const Format& format, const Layout& layout,
                            const Progress& progress)
{
    if (const Status fit = checkFit(entries, format); !fit)
        return failure(fit);
    Result<std::string> text = writeText(entries, format, layout, progress);
    if (!text)
        return failure(text);
    if (!format.read || format.isLossless)
        return Writing{std::move(*text), {}};

    const Progress secondHalf = [&](double fraction) { return !progress || progress(0.5 + fraction / 2); };
    const Result<Reading> reopened = readBoards(*text, {.progress = secondHalf});
    if (!reopened && reopened.error().topic == Diagnostic::Topic::Cancelled)
        return failure(reopened);
    if (auto losses = reopened ? lossesBetween(entries, reopened->entries) : std::nullopt)
        return Writing{std::move(*text), std::move(*losses)};
    if (layout != Layout{})
        return writeBoards(entries, format, {}, progress);
    return failure(
        Message::tr("in the format %1 these boards would not reopen as they are; pick another format")
            .arg(format.name));
}

std::string boardText(const Board& board, const Format& format, const Layout& layout)
{
    const Entry entry{board};
    bool isWritten = false;
    const std::string text =
        collect([&](Output& out) { isWritten = format.write({&entry, 1}, layout, out).has_value(); });
    return isWritten ? text : std::string();
}

} // namespace gridwright
