#pragma once

#include "ui/run/grader.h"

// These format a grading report as text, JSON or CSV.
namespace gridwright {

QString titleOf(Verdict verdict);
/// The verdict, after the mark if there is one.
QString outcomeOf(const Report& report);
/// Why the solution failed, in sentences or as a traceback; empty if it passed.
QString reasonOf(const Report& report);
/// The report as one JSON object, without a line end.
QByteArray jsonOf(const Report& report);
/// A table for Excel in the user's language. It has a byte order mark, and no field is read as a formula.
QByteArray csvOf(const QList<Report>& reports, const QString& folder = {});

} // namespace gridwright
