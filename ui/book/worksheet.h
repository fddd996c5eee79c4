#pragma once

#include "core/teach/tasks.h"

#include <QImage>
#include <QPageLayout>
#include <QString>

class QPagedPaintDevice;

// Numbered variants of a task, and their key, in black on white. All of it is safe on a worker thread.
namespace gridwright {

struct Worksheet {
    static constexpr int mostPerPage = 12;
    static constexpr std::size_t mostVariants = 1000;

    Task task = Task::Answer;
    QPageSize::PageSizeId paper = QPageSize::A4;
    int perPage = 4;
    bool isKey = false;
    /// A plain sheet is a booklet. It has page numbers and plain mazes, and no name line and no question.
    bool isPlain = false;
    QString heading{};
    /// It takes the place of the task's usual instruction, unless it is empty.
    QString wording{};
    /// The seed of random variants. It is printed, so that a key can be matched to its sheets or made again.
    std::optional<int> setNumber{};

    /// The sheet of answers, which has more to a page.
    Worksheet key() const;

    QPageLayout pageLayout() const;
};

/// These fail, naming the board, if a board does not suit the task or would be too small to read.
Result<std::string> worksheetPdf(Entries entries, const Worksheet& sheet, const Progress& progress = {});
Result<QImage> firstPageOf(Entries entries, const Worksheet& sheet, int height);
/// Makes one file with the key after the tasks.
Result<std::string> pdfWithKey(Entries entries, const Worksheet& sheet, const Progress& progress = {});
/// Prints the worksheet, and then its key starting on a new page.
Status printWithKey(QPagedPaintDevice& device, Entries entries, const Worksheet& sheet,
                    const Progress& progress = {});

} // namespace gridwright
