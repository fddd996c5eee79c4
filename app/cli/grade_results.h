#pragma once

#include "core/homework/marks/class_work.h"

#include <QCommandLineParser>

namespace gridwright {

// What `grade` prints and writes. Those that return a number return the exit code.

/// Refuses if a result would replace an input or another result.
int checkResultPaths(const QCommandLineParser& parser, const ClassWork& work);
/// Writes the tables and the feedback, and notes in the markbook which column of a gradebook is this
/// homework's.
int writeResultFiles(const QCommandLineParser& parser, ClassWork& work);
/// Names a robot's unknowns on standard error.
void printTask(const ClassWork& work);
void printReports(const QCommandLineParser& parser, const ClassWork& work);

} // namespace gridwright
