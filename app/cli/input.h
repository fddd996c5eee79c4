#pragma once

#include "core/files/files.h"

#include <QCommandLineParser>

namespace gridwright {

/// The boards that a command was asked to work on.
struct Input {
    QString name;
    DocumentFile origin;
    std::vector<Entry> entries;
    std::vector<int> lines;
    /// Whether `--board` left other boards of the file out.
    bool isPartOfFile = false;
};

/// A command's own options, and then those that say how FILE is read.
QList<QCommandLineOption> withInputOptions(const QList<QCommandLineOption>& own);

/// Reads FILE and reports its warnings. The error is the exit code; its message has been printed.
std::expected<Input, int> readInput(const QCommandLineParser& parser, qsizetype operand = 0);
/// Reads and decodes a file, or standard input for `-`.
Result<DecodedText> readInputText(const QString& name);
std::expected<const Format*, int> formatOption(const QString& name);

} // namespace gridwright
