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

/// The first maze is what the editor opens on.
std::vector<Example> examplesOf(Kind kind);
/// In the language in use.
Example lessonOf(Kind kind);

} // namespace gridwright
