#pragma once

#include "ui/files/files.h"

#include <QCommandLineParser>

namespace gridwright {

/// `--to` and `-o`.
QList<QCommandLineOption> targetOptions();
/// Where and how those options ask for boards to be written; an empty path is stdout. The error is the exit
/// code.
std::expected<DocumentFile, int> targetOf(const QCommandLineParser& parser, Entries entries);
/// Warns of the losses in the name of `source`, writes, and returns the exit code.
int deliver(const Encoded& encoded, const DocumentFile& target, const QString& source);

} // namespace gridwright
