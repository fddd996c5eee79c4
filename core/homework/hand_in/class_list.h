#pragma once

#include "core/homework/hand_in/csv_table.h"
#include "core/text/diagnostic.h"

namespace gridwright {

struct ListedPupil {
    /// It is unique on the list, since namesakes get a number.
    QString name;
    /// The name as it is written there.
    QString writtenName{};
    QString moodleId{};
    /// The pupil's row in the list's table.
    qsizetype row = 0;
};

/// Who is in a class, and the table that said so.
struct ClassList {
    enum class Form { Names, Gradebook, MoodleWorksheet };

    Form form = Form::Names;
    QList<ListedPupil> pupils{};
    CsvTable table{};
    /// Where a gradebook has the names.
    qsizetype nameColumn = 0;

    /// Reads a name a line, an earlier gradebook, or Moodle's grading worksheet. An empty text is no list.
    static Result<ClassList> read(const QString& text);
};

} // namespace gridwright
