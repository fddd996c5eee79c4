#include "core/exercise/exercise.h"
#include "core/files/files.h"
#include "core/files/formats.h"
#include "core/formats/loss.h"
#include "core/maze/border.h"

#include <QBuffer>

#include <cstdlib>

using namespace gridwright;

namespace {

Result<LoadedFile> load(QByteArray bytes, const ReadOptions& options)
{
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return loadDevice(buffer, options);
}

/// Whatever is read can be saved in its own form, and then reopens as the same boards.
void checkSavesBack(const LoadedFile& file)
{
    std::size_t cells = 0;
    for (const Entry& entry : file.reading.entries)
        cells += sizeOf(entry.board).area();
    if (!file.origin.format->canWrite(file.reading.entries) || cells > 20'000)
        return;
    const Result<Encoded> encoded = encodeBoards(file.reading.entries, file.origin);
    const Result<LoadedFile> again =
        encoded ? load(QByteArray::fromStdString(encoded->bytes), {}) : failure(encoded);
    if (!again || !lossesBetween(file.reading.entries, again->reading.entries))
        std::abort();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    // Once by detection, and once by a reader that detection may never have given this input.
    const Format* forced = allFormats()[qHash(bytes, 0) % allFormats().size()];
    for (const Format* format : {static_cast<const Format*>(nullptr), forced}) {
        if (const Result<LoadedFile> file = load(bytes, {.format = format, .keepCellPlaces = true}))
            checkSavesBack(*file);
    }
    const Maze maze = borderedMaze({3, 2});
    for (const Exercise& exercise : allExercises()) {
        Source source(std::string_view(bytes.constData(), size));
        if (const Result<Claim> claim = exercise.readClaim(source); claim && exercise.kind == Kind::Maze)
            exercise.explain(maze, *claim, exercise.judge(maze, *claim, Repeats::AreWrong));
    }
    return 0;
}
