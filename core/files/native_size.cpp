#include "core/files/native_format.h"
#include "core/files/slide_json.h"
#include "core/text/characters.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace gridwright {

// Each number here is the longest spelling of a member, such as 23 for the line `   {"at":[4095,4095]},`.
namespace {

std::size_t textBytes(const std::string& text)
{
    const auto escaped =
        std::ranges::count_if(text, [](char c) { return (isAscii(c) && c < ' ') || c == '"' || c == '\\'; });
    return text.empty() ? 0 : 16 + text.size() + 5 * static_cast<std::size_t>(escaped);
}

std::size_t taskBytes(const StoredTask& task)
{
    std::size_t bytes = task.isEmpty() ? 0 : 240;
    for (const std::string& key : task->struck)
        bytes += textBytes(key);
    return bytes + textBytes(task->program.text) + textBytes(task->solution.text) + textBytes(task->tests);
}

std::size_t extraBytes(const Maze& maze)
{
    std::size_t bytes = maze.marks() == Marks{} ? 0 : 70 + 16 * maze.marks().goals.size();
    bytes += (maze.marks().heading ? 24U : 0U) + (maze.marks().bag != 0 ? 22U : 0U)
             + (maze.marks().isForContest ? 20U : 0U);
    const std::size_t plane = 20 + Size{maze.size().width + 7, maze.size().height}.area();
    bytes += maze.solidCount() > 0 ? plane : 0;
    const Floors::Counts& counts = maze.marks().floors.counts();
    const std::size_t details = counts.dots + counts.letters + counts.numbers + counts.piles + counts.colours;
    bytes += hasPaintInRows(maze) ? plane + 23 * std::min(details, counts.cells)
                                  : 23 * counts.cells + 15 * counts.painted;
    return bytes + 11 * counts.dots + 17 * counts.letters + 40 * counts.numbers + 21 * counts.piles
           + 22 * counts.colours;
}

std::size_t extraBytes(const Sudoku& sudoku)
{
    std::size_t bytes = 0;
    for (const Cell cell : Sudoku::cells())
        bytes += (sudoku.isGiven(cell) ? 10U : 0U) + (sudoku.pencilMarks(cell) ? 38U : 0U);
    return bytes == 0 ? 0 : bytes + 50;
}

std::size_t extraBytes(const RookBoard& /*board*/)
{
    return 0;
}

} // namespace

// A painted cell takes about forty bytes as an object, while every cell takes one byte in a row.
bool hasPaintInRows(const Maze& maze)
{
    const std::size_t painted = maze.marks().floors.counts().painted;
    return painted > 10'000 && painted > maze.size().area() / 40;
}

std::size_t nativeBytes(const Entry& entry)
{
    const Size text = textSizeOf(entry.board);
    return 44 + Size{text.width + 7, text.height}.area() + textBytes(entry.caption.title)
           + textBytes(entry.caption.notes) + taskBytes(entry.robot)
           + (entry.slide ? 16
                                + static_cast<std::size_t>(QJsonDocument(jsonOf(*entry.slide).toObject())
                                                               .toJson(QJsonDocument::Compact)
                                                               .size())
                          : 0)
           + std::visit([](const auto& board) { return extraBytes(board); }, entry.board);
}

} // namespace gridwright
