#pragma once

#include "ui/run/grader.h"

// A report in words, in JSON and in CSV.
namespace gridwright {

QString titleOf(Verdict verdict);
/// Why it failed, in sentences or as a traceback; empty if it passed.
QString reasonOf(const Report& report);
/// One object, without a line end.
QByteArray jsonOf(const Report& report);
/// As Excel takes it in the user's language: with a byte order mark, and with no field that is a formula.
QByteArray csvOf(const QList<Report>& reports, const QString& folder = {});

} // namespace gridwright
