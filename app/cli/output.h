#pragma once

#include "core/files/files.h"

#include <QCommandLineParser>

namespace gridwright {

/// The options `--to` and `-o`.
QList<QCommandLineOption> targetOptions();
/// The file and the format that `--to` and `-o` ask for; an empty path is stdout. The error is the exit code.
std::expected<DocumentFile, int> targetOf(const QCommandLineParser& parser, Entries entries);
/// Warns of any losses, naming the file `source`, then writes the bytes and returns the exit code.
int writeOutput(const Encoded& encoded, const DocumentFile& target, const QString& source);

} // namespace gridwright
