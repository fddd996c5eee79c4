#pragma once

#include "core/homework/markbook.h"

namespace gridwright {

// These put a grading report into words, JSON or CSV.

QString titleOf(Verdict verdict);
/// The verdict, after the exam's mark if there is one.
QString outcomeOf(const Report& report);
/// Why the solution failed, in sentences or as a traceback; empty if it passed.
QString reasonOf(const Report& report);
/// The reason in a few words, which other solutions may share.
QString causeOf(const Report& report);
/// A sentence on how a program that reads its board was given it; empty if a function was called.
QString inputFormOf(const Report& report);

/// The causes with the number of pupils who have each, and the commonest first.
QList<std::pair<QString, int>> causesIn(const QList<Report>& reports);

/// The report as one JSON object, without a line end.
QByteArray jsonOf(const Report& report, const Markbook& book);

// These are tables for Excel in the user's language. They have a byte order mark, and no field is read as a
// formula.

/// It has a row for each file. Paths are written from `folder`, if that is given.
QByteArray csvOf(const QList<Report>& reports, const Markbook& book, const QString& folder = {});
/// It has a row for each pupil.
QByteArray gradebookOf(const QList<Report>& reports, const Markbook& book);

} // namespace gridwright
