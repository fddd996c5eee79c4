#include "core/formats/writing.h"

#include "core/formats/loss.h"
#include "core/formats/reading.h"
#include "core/grid/limits.h"
#include "core/maze/border.h"

#include <algorithm>

namespace gridwright {
namespace {

Status checkFit(Entries entries, const Format& format)
{
    if (!format.write)
        return failure(Message::tr("the format %1 can be read but not written").arg(format.name));
    const auto misfit =
        std::ranges::find_if(entries, [&](const Entry& entry) { return !format.holds(entry.board); });
    if (misfit != entries.end() && format.fits(kindOf(misfit->board)))
        return failure(Message::tr("the format %1 needs squares, and the board is a %2")
                           .arg(format.name)
                           .arg(describe(misfit->board)));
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

/// Whether somebody who opens the text without naming its format gets the same boards, and is asked nothing.
bool reopensWithNoQuestion(std::string_view text, const Reading& known, const Format& format,
                           const Layout& layout)
{
    if (known.alternative && known.alternative->isInDoubt)
        return false;
    // Markup is told by its top element, which nothing that we write can hide.
    if (format.isMarkup)
        return true;
    // A note may look like a board of another format, which only a whole reading shows.
    const bool hasNotes =
        std::ranges::any_of(known.entries, [](const Entry& entry) { return !entry.caption.notes.empty(); });
    if (&format != &matrixFormat() && !hasNotes
        && detectFormat(text, {.cells = layout.cells}).read == format.read)
        return true;
    const Result<Reading> detected = readBoards(text, {.cells = layout.cells});
    return detected && lossesBetween(known.entries, detected->entries);
}

/// What the user said of an old map does not hold for a new one that has taken its place.
CellReading cellsToReopen(std::string_view text, const Layout& layout)
{
    constexpr std::string_view ours = "gridwright-tiles";
    return layout.original.text && !layout.original.text->contains(ours) && text.contains(ours)
               ? CellReading()
               : layout.cells;
}

/// What is left of a layout when its details keep the text from reopening.
Layout plainLayout(const Layout& layout, const Format& format)
{
    Layout plain = &format == &matrixFormat()
                       ? standardLayout(format, layout.container == "python" ? "py" : layout.container)
                       : Layout{};
    plain.namesReading = layout.namesReading;
    plain.folder = layout.folder;
    return plain;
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
    Result<Reading> reopened =
        readBoards(*text, {.format = &format,
                           .cells = format.isMarkup ? cellsToReopen(*text, layout) : layout.cells,
                           .folder = layout.folder,
                           .progress = secondHalf});
    if (!reopened && reopened.error().topic == Diagnostic::Topic::Cancelled)
        return failure(reopened);
    for (Entry& entry : reopened&& format.isForPuzzles ? std::span(reopened->entries) : std::span<Entry>())
        lockDigits(std::get<Sudoku>(entry.board), true);
    auto losses = reopened ? lossesBetween(entries, reopened->entries) : std::nullopt;
    if (losses && reopensWithNoQuestion(*text, *reopened, format, layout))
        return Writing{std::move(*text), std::move(*losses)};

    Layout named = layout;
    named.namesReading = true;
    if (named != layout && (&format == &matrixFormat() || format.name == "blocks"))
        return writeBoards(entries, format, named, progress);
    if (const Layout plain = plainLayout(layout, format); layout != plain && !layout.original.text)
        return writeBoards(entries, format, plain, progress);
    return failure(
        Message::tr("in the format %1 these boards would not reopen as they are; pick another format")
            .arg(format.name));
}

std::vector<Message> cautionsFor(Entries entries, const Format& format, std::string_view extension)
{
    std::vector<Message> cautions;
    const auto anyMaze = [entries](auto test) {
        return std::ranges::any_of(entries,
                                   [test](const Entry& entry) { return test(std::get<Maze>(entry.board)); });
    };
    const auto isTooLow = [](const auto& floor) {
        return floor.second.radiation < Floor::leastRadiation
               || floor.second.temperature < Floor::leastTemperature;
    };
    if (format.name == "micromouse" && extension == "map" && entries.size() > 1)
        cautions.push_back(Message::tr("mms will refuse this file, because it holds more than one maze"));
    if (format.name == "micromouse" && extension == "map"
        && anyMaze([](const Maze& maze) { return borderGaps(maze) > 0; }))
        cautions.push_back(Message::tr("mms will refuse this file, because the border has a gap"));
    if (format.name == "kumir"
        && anyMaze([=](const Maze& maze) { return std::ranges::any_of(maze.marks().floors, isTooLow); }))
        cautions.push_back(Message::tr(
            "KuMir will refuse this file, because of a radiation below 0 or a temperature below −273"));
    return cautions;
}

Layout standardLayout(const Format& format, std::string_view extension, char listSeparator)
{
    Layout layout;
    if (format.name == "csv")
        layout.delimiter = listSeparator;
    if (format.name == "fen" && extension == "epd")
        layout.tail = " w - -";
    layout.isBareGrid = format.name == "grid" && extension == "sdk";
    if (&format != &matrixFormat())
        return layout;
    // Programs read a matrix, so its CSV has commas in every language.
    for (const auto& [ending, container, delimiter] : {std::tuple("csv", "csv", ','),
                                                       {"tsv", "tsv", '\t'},
                                                       {"json", "json", '\0'},
                                                       {"py", "python", '\0'}}) {
        if (extension == ending) {
            layout.container = container;
            layout.delimiter = delimiter ? std::optional(delimiter) : std::nullopt;
        }
    }
    return layout;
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
