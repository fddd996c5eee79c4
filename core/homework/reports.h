#pragma once

#include "core/homework/markbook.h"

namespace gridwright {

// These put a grading report into words or CSV.

QString titleOf(Verdict verdict);
/// Why the solution failed, in sentences or as a traceback; empty if it passed.
QString reasonOf(const Report& report);
/// The reason in a few words, which other solutions may share.
QString causeOf(const Report& report);
/// The strings of the board on which it failed, if there is one.
QStringList rowListOf(const Report& report);

/// The causes with the number of pupils who have each, and the commonest first.
QList<std::pair<QString, int>> causesIn(const QList<Report>& reports);

// These are tables for Excel in the user's language. They have a byte order mark, and no field is read as a
// formula.

/// It has a row for each file. Paths are written from `folder`, if that is given.
QByteArray csvOf(const QList<Report>& reports, const Markbook& book, const QString& folder = {});
/// It has a row for each pupil.
QByteArray gradebookOf(const QList<Report>& reports, const Markbook& book);

} // namespace gridwright
