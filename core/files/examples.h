#pragma once

#include "core/board.h"

#include <QString>

namespace gridwright {

struct Example {
    QString title;
    /// Its path under `resources`.
    QString file;

    Board load() const { return loadAll().front().board; }
    std::vector<Entry> loadAll() const;
};

/// The editor opens on the first example of a maze.
std::vector<Example> examplesOf(Kind kind);
/// Returns the lesson in the language in use.
Example lessonOf(Kind kind);
Example robotTasks();
Example examTasks();

} // namespace gridwright
