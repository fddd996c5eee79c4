#include "core/files/files.h"

#include "core/files/formats.h"
#include "core/files/native_format.h"
#include "core/files/tiled/tiled_format.h"
#include "core/formats/loss.h"
#include "core/formats/writing.h"
#include "core/grid/limits.h"
#include "core/maze/entrances.h"
#include "core/maze/formats/formats.h"
#include "core/maze/goal_room.h"
#include "core/support/messages.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QResource>

namespace gridwright {
namespace {

Failure cannotRead(const Message& cause)
{
    return failure(Message::tr("cannot read the file: %1").arg(cause));
}

Status openToRead(QFile& file)
{
    if (QFileInfo(file).isDir())
        return cannotRead(Message::tr("it is a folder"));
    if (!file.open(QIODevice::ReadOnly))
        return cannotRead(toMessage(file.errorString()));
    return {};
}

Result<std::string> readBytes(QIODevice& device)
{
    const auto expected = static_cast<std::size_t>(device.isSequential() ? 0 : device.size());
    if (expected > limits::fileBytes)
        return fileTooLarge();
    try {
        std::string bytes;
        bytes.reserve(expected);
        std::string piece(std::size_t{1} << 16, '\0');
        while (const qint64 count = device.read(piece.data(), std::ssize(piece))) {
            if (count < 0)
                return cannotRead(toMessage(device.errorString()));
            if (bytes.size() + static_cast<std::size_t>(count) > limits::fileBytes)
                return fileTooLarge();
            bytes.append(piece, 0, static_cast<std::size_t>(count));
        }
        return bytes;
    } catch (const std::bad_alloc&) {
        return outOfMemory();
    }
}

Result<DecodedText> readDevice(QIODevice& device, const Format* format)
try {
    Result<std::string> bytes = readBytes(device);
    if (!bytes)
        return failure(bytes);
    const Sample sample{*bytes, {}};
    const bool isBinary = format ? format->isBinary
                                 : pictureFormat().recognise(sample).level == Fit::Certain
                                       || recogniseMaz(sample).level != Fit::No;
    return isBinary ? DecodedText{std::move(*bytes), {}} : decodeText(std::move(*bytes));
} catch (const std::bad_alloc&) {
    return outOfMemory();
}

/// Many people draw other mazes with posts and dashes too, so such a picture must have a contest's size.
bool looksLikeContestMaze(const Maze& maze, const Format& format)
{
    const bool hasContestSize = maze.size() == Size{16, 16} || maze.size() == Size{32, 32};
    const auto isCentral = [centre = centreOf(maze.size())](Cell goal) { return centre.contains(goal); };
    return format.isForContests && (format.holdsOneBoard || hasContestSize) && !unmarkedEntrances(maze)
           && std::ranges::all_of(maze.marks().goals, isCentral);
}

} // namespace

bool isSameFile(const QString& path, const QString& other)
{
    // Qt finds any two missing files equal.
    return QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(other);
}

QString stampOf(const QString& path)
{
    const QFileInfo file(path);
    return file.isFile() ? QString("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch())
                         : QString();
}

Result<DecodedText> readFileText(const QString& path)
{
    QFile file(path);
    if (const Status opened = openToRead(file); !opened)
        return failure(opened);
    return readDevice(file, &stringsFormat());
}

Result<std::string> readFileBytes(const QString& path)
{
    QFile file(path);
    const Status opened = openToRead(file);
    return opened ? readBytes(file) : failure(opened);
}

Result<DecodedText> readDeviceText(QIODevice& device)
{
    return readDevice(device, &stringsFormat());
}

Result<LoadedFile> loadFile(const QString& path, ReadOptions options)
{
    QFile file(path);
    if (const Status opened = openToRead(file); !opened)
        return failure(opened);
    options.extension = extensionOf(path);
    options.folder = QFileInfo(path).absolutePath().toStdString();
    const QString stamp = stampOf(path); // before the reading, so that a change during it is noticed
    Result<LoadedFile> loaded = isCourse(path) ? loadCourse(path) : loadDevice(file, options);
    if (loaded) {
        loaded->origin.path = QFileInfo(path).absoluteFilePath();
        loaded->origin.stamp = stamp;
    }
    return loaded;
}

Result<LoadedFile> loadForWindow(const QString& path, const ReadOptions& options)
{
    Result<LoadedFile> loaded = loadFile(path, options);
    for (Entry& entry : loaded ? std::span(loaded->reading.entries) : std::span<Entry>()) {
        if (auto* maze = std::get_if<Maze>(&entry.board);
            maze && !maze->tiling() && looksLikeContestMaze(*maze, *loaded->origin.format))
            maze->marks().isForContest = true;
        if (auto* sudoku = std::get_if<Sudoku>(&entry.board); sudoku && loaded->origin.format->isForPuzzles)
            lockDigits(*sudoku, true);
    }
    return loaded;
}

Result<LoadedFile> loadDevice(QIODevice& device, const ReadOptions& options)
{
    const Result<DecodedText> text = readDevice(device, options.format);
    if (!text)
        return failure(text);
    Result<Reading> reading = readText(text->utf8, options);
    if (!reading)
        return failure(reading);
    DocumentFile origin{{}, reading->format, reading->layout, text->style, reading->leftovers};
    origin.kind = kindOf(reading->entries.front().board);
    return LoadedFile{std::move(*reading), std::move(origin)};
}

DocumentFile newFile(const QString& path, const Format& format)
{
    return {path, &format, standardLayout(format, extensionOf(path), listSeparator())};
}

Result<Encoded> encodeBoards(Entries entries, const DocumentFile& target, const Progress& progress)
try {
    Layout layout = target.layout;
    layout.folder = QFileInfo(target.path).absolutePath().toStdString();
    Result<Writing> writing = writeBoards(entries, *target.format, layout, progress);
    if (!writing)
        return failure(writing);
    std::ranges::copy(lossesOfMap(entries, layout), std::back_inserter(writing->losses));
    // A title can look like our own format's header, which core does not check for when it reads back.
    if (!target.format->isLossless && target.layout != Layout{}
        && nativeFormat().recognise({writing->text, {}}).level == Fit::Certain)
        return encodeBoards(entries, {target.path, target.format, {}, target.style}, progress);
    std::string bytes = std::move(writing->text);
    if (!target.format->isBinary)
        bytes = encodeText(std::move(bytes), target.format->isMarkup ? TextStyle{} : target.style);
    if (target.format->read && bytes.size() > limits::fileBytes)
        return fileTooLarge();
    return Encoded{std::move(bytes), std::move(writing->losses),
                   cautionsFor(entries, *target.format, extensionOf(target.path))};
} catch (const std::bad_alloc&) {
    return outOfMemory();
}

Status writeDocument(const DocumentFile& target, std::string_view bytes, const Progress& progress)
{
    const QFileInfo companion(QFileInfo(target.path).dir(), toQString(target.format->companionName));
    const Status written = writeFile(target.path, bytes, progress);
    // A companion that is there already may have been repainted, and so stays.
    if (!written || !target.format->companionBytes || !bytes.contains(target.format->companionName)
        || companion.exists() || !QFileInfo(target.path).isFile())
        return written;
    return writeFile(companion.filePath(), target.format->companionBytes());
}

std::vector<Message> lossesOverwriting(const DocumentFile& source, const DocumentFile& target,
                                       const Encoded& encoded)
{
    std::vector<Message> losses = encoded.losses;
    for (const Leftover leftover : source.leftovers)
        losses.push_back(describe(leftover));
    if (const QString stamp = stampOf(source.path); !stamp.isEmpty() && stamp != source.stamp)
        losses.push_back(Message::tr("the changes that another program made to it"));
    if (!target.format->read)
        losses.push_back(Message::tr("the boards themselves, because this format cannot be opened again"));
    return losses;
}

QByteArray builtInFile(const QString& path)
{
    const QByteArray bytes = QResource(":/" + path).uncompressedData();
    // The resource's own bytes lack the null character that a QByteArray promises at its end.
    return {bytes.constData(), bytes.size()};
}

} // namespace gridwright
