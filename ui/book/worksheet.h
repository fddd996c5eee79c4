#pragma once

#include "core/teach/tasks.h"
#include "ui/paint/pages.h"

namespace gridwright {

// Numbered variants of a task, and their key, in black on white. All of it is safe on a worker thread.

struct Worksheet {
    Task task = Task::Answer;
    Paper paper{};
    int perPage = 4;
    bool isKey = false;
    QString heading{};
    /// It takes the place of the task's usual instruction, unless it is empty.
    QString wording{};
    /// The seed of random variants. It is printed, so that a key can be matched to its sheets or made again.
    std::optional<int> setNumber{};

    /// The sheet of answers, which has more to a page.
    Worksheet key() const;
};

/// Refuses too many boards, and names those that cannot be solved if that is the task.
Status checkWorksheet(Entries entries, const Worksheet& sheet, const Progress& progress = {});

/// A page fails, naming the board, if that does not suit the task or would be too small to read. The entries
/// must outlive the pages.
Pages pagesOfWorksheet(Entries entries, const Worksheet& sheet);

} // namespace gridwright
