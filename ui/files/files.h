#pragma once

#include "core/formats/reading.h"
#include "ui/files/document_file.h"
#include "ui/files/file_writing.h"

class QIODevice;

// Loading and saving, for the window and the command line alike. All of it is safe on a worker thread.
namespace gridwright {

struct LoadedFile {
    Reading reading;
    DocumentFile origin;
};

/// False if either does not exist.
bool isSameFile(const QString& path, const QString& other);
/// Differs once the file has changed; empty if there is no file.
QString stampOf(const QString& path);

Result<DecodedText> readFileText(const QString& path);
Result<DecodedText> readDeviceText(QIODevice& device);
Result<LoadedFile> loadFile(const QString& path, ReadOptions options = {});
Result<LoadedFile> loadDevice(QIODevice& device, const ReadOptions& options);

struct Encoded {
    std::string bytes;
    std::vector<Message> losses;
};

Result<Encoded> encodeBoards(Entries entries, const DocumentFile& target, const Progress& progress = {});
/// All that would be gone if `encoded` replaced the file that the boards came from.
std::vector<Message> lossesOverwriting(const DocumentFile& source, const DocumentFile& target,
                                       const Encoded& encoded);

} // namespace gridwright
