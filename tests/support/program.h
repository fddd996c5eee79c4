#pragma once

#include <QStringList>

namespace gridwright::test {

struct Run {
    int exitCode = -1;
    QString out;
    QString err;
};

/// Runs the built program with no display.
Run gridwright(const QStringList& arguments, const QByteArray& input = {});
Run runProgram(const QString& program, const QStringList& arguments, const QByteArray& input = {});

} // namespace gridwright::test
