#pragma once

#include "core/homework/marks/standings.h"

namespace gridwright {

// These are tables for a spreadsheet, in the user's language.

/// It has a row for each solution. Paths are written from `folder`, if that is given.
std::string verdictTable(const ClassWork& work, const QString& folder = {});

struct Gradebook {
    std::string bytes;
    /// The titles of the columns that an earlier gradebook has gained. The markbook is to keep them, so that
    /// saving again fills the same ones.
    QStringList columns{};
    /// The marks that Moodle's worksheet could not take, each in a sentence.
    QStringList leftOut{};
};

/// It has a row for each pupil. If the class list was a gradebook or Moodle's worksheet, that is filled in.
Gradebook gradebookOf(const ClassWork& work);

/// Says how many pupils still wait for a mark; empty if none does.
QString waitingSentence(const ClassWork& work);
/// The teacher's comments on all of a pupil's files.
QString commentFor(const PupilResult& pupil, const ClassWork& work);

} // namespace gridwright
