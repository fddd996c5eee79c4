#pragma once

#include "core/files/document_file.h"
#include "core/files/file_writing.h"
#include "core/formats/reading.h"
#include "core/text/diagnostic.h"

#include <QByteArray>
#include <QString>

class QIODevice;

// These load and save for the window and the command line alike. All are safe on a worker thread.
namespace gridwright {

struct LoadedFile {
    Reading reading;
    DocumentFile origin;
};

/// Returns false if either file does not exist.
bool isSameFile(const QString& path, const QString& other);
/// Returns a text that differs once the file has changed, and is empty if there is no file.
QString stampOf(const QString& path);

Result<DecodedText> readFileText(const QString& path);
Result<DecodedText> readDeviceText(QIODevice& device);
Result<std::string> readFileBytes(const QString& path);

Result<LoadedFile> loadFile(const QString& path, ReadOptions options = {});
/// Also takes what the format says by being what it is: that its mazes are for a contest, or its digits
/// givens. The commands leave that out, because their results are promised.
Result<LoadedFile> loadForWindow(const QString& path, const ReadOptions& options);
Result<LoadedFile> loadDevice(QIODevice& device, const ReadOptions& options);

/// Reads a file or a pasted text with these options. It is safe on a worker thread.
using Load = std::function<Result<LoadedFile>(const ReadOptions&)>;

/// A new file, in the form that its extension and the user's language call for.
DocumentFile newFile(const QString& path, const Format& format);

struct Encoded {
    std::string bytes;
    std::vector<Message> losses;
    /// Why the program that owns the format would refuse the file.
    std::vector<Message> cautions;
};

Result<Encoded> encodeBoards(Entries entries, const DocumentFile& target, const Progress& progress = {});
/// Writes the file, and beside it any other that its format needs.
Status writeDocument(const DocumentFile& target, std::string_view bytes, const Progress& progress = {});

/// Lists what would be lost if `encoded` replaced the file that the boards came from.
std::vector<Message> lossesOverwriting(const DocumentFile& source, const DocumentFile& target,
                                       const Encoded& encoded);

/// The content of a file that is built into the program, by its path under `resources`.
QByteArray builtInFile(const QString& path);

bool isCourse(const QString& path);
/// Reads a course of KuMir's as a board for each field of each task. It opens no file outside the course's
/// folder.
Result<LoadedFile> loadCourse(const QString& path);

} // namespace gridwright
