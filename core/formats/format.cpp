#include "core/formats/format.h"

#include "core/answer.h"
#include "core/formats/collector.h"
#include "core/formats/head_count.h"
#include "core/formats/lists.h"
#include "core/formats/matrix.h"
#include "core/formats/sheets.h"
#include "core/formats/strings.h"
#include "core/maze/adjacency.h"
#include "core/maze/formats/formats.h"
#include "core/rook/formats/fen.h"
#include "core/sudoku/formats/formats.h"

#include <algorithm>

namespace gridwright {
namespace {

// The readers and writers for one kind do not use `Board`. These two templates adapt them to `Format`.

template <auto read>
Status reading(Collector& collector)
{
    return read(collector.source(), [&collector](Board board, std::string_view where, Caption caption) {
        return collector.add({std::move(board), std::move(caption)}, where);
    });
}

template <class T, Status (*write)(const T&, const Layout&, Output&), int blankLinesBetween = 0>
Status writing(Entries entries, const Layout& layout, Output& out)
{
    for (const Entry& entry : entries) {
        if (!out.isOpen())
            break;
        for (int line = 0; line < blankLinesBetween && &entry != entries.data(); ++line)
            out << '\n';
        if (layout.titlePrefix)
            out << captionLines(entry.caption, *layout.titlePrefix);
        if (const Status written = write(std::get<T>(entry.board), layout, out); !written)
            return written;
    }
    return {};
}

Status writeEdges(Entries entries, const Layout& /*layout*/, Output& out)
{
    for (const Entry& entry : entries) {
        writeAnswer(entry.board, AnswerStyle::Python, out);
        out << '\n';
    }
    return {};
}

template <Status (*write)(const Maze&, Output&)>
Status withoutLayout(const Maze& maze, const Layout& /*layout*/, Output& out)
{
    return write(maze, out);
}

std::vector<Format> makeTable()
{
    // Pictures are separated by two blank lines, because one may be a row of cells with no walls.
    // clang-format off
    return {
        {.name = "maz", .title = Message::tr("Micromouse binary"), .kind = Kind::Maze, .extensions = {"maz"},
         .recognise = recogniseMaz, .read = reading<readMaz>, .write = writing<Maze, writeMaz>,
         .holdsOneBoard = true, .isBinary = true, .isForContests = true},
        {.name = "karel", .title = Message::tr("Karel world"), .kind = Kind::Maze, .extensions = {"w"},
         .recognise = recogniseKarel, .read = reading<readKarel>, .write = writing<Maze, writeKarel>,
         .holdsOneBoard = true},
        {.name = "movingai", .title = Message::tr("Moving AI map"), .kind = Kind::Maze, .extensions = {"map"},
         .recognise = recogniseMovingAi, .read = reading<readMovingAi>},
        {.name = "kumir", .title = Message::tr("KuMir robot field"), .kind = Kind::Maze, .extensions = {"fil"},
         .recognise = recogniseKumir, .read = reading<readKumir>, .write = writing<Maze, writeKumir>,
         .holdsOneBoard = true},
        {.name = "walls", .title = Message::tr("Two matrices of walls"), .kind = Kind::Maze, .extensions = {"txt"},
         .recognise = recogniseTwoMatrices, .read = reading<readTwoMatrices>},
        {.name = "hex", .title = Message::tr("Hex digits of walls"), .kind = Kind::Maze, .extensions = {"txt"},
         .recognise = recogniseHexCells, .read = reading<readHexCells>},
        {.name = "markdown", .title = Message::tr("Table from a web page"), .extensions = {"md"},
         .recognise = recogniseMarkdown, .read = readMarkdown},
        {.name = "micromouse", .title = Message::tr("Micromouse picture"), .kind = Kind::Maze,
         .extensions = {"maze", "map", "txt"}, .recognise = recogniseMicromouse, .read = reading<readMicromouse>,
         .write = writing<Maze, writeMicromouse, 2>, .countBoards = countParagraphs, .isForContests = true},
        {.name = "box", .title = Message::tr("Box-drawing picture"), .kind = Kind::Maze, .extensions = {"txt"},
         .recognise = recogniseBoxDrawing, .read = reading<readBoxDrawing>},
        {.name = "underscores", .title = Message::tr("Picture of underscores and bars"), .kind = Kind::Maze, .extensions = {"txt"},
         .recognise = recogniseUnderscores, .read = reading<readUnderscores>},
        {.name = "blocks", .title = Message::tr("Block picture"), .kind = Kind::Maze, .extensions = {"txt", "lay"},
         .recognise = recogniseBlocks, .read = reading<readBlocks>, .write = writing<Maze, writeBlocks, 2>,
         .countBoards = countParagraphs},
        {.name = "fen", .title = Message::tr("FEN"), .kind = Kind::Rook, .extensions = {"fen", "epd"},
         .recognise = recogniseFen, .read = reading<readFen>, .write = writing<RookBoard, writeFen>,
         .countBoards = countPlacements},
        {.name = "line", .title = Message::tr("Sudoku lines"), .kind = Kind::Sudoku, .extensions = {"sdm"},
         .recognise = recogniseLine, .read = reading<readLine>, .write = writing<Sudoku, writeLine>,
         .countBoards = countPuzzleLines,
         .isForPuzzles = true},
        {.name = "mms", .title = Message::tr("mms cell list"), .kind = Kind::Maze, .extensions = {"num"},
         .recognise = recogniseMms, .read = reading<readMms>, .write = writing<Maze, writeMms>,
         .holdsOneBoard = true, .isForContests = true},
        {.name = "tsv", .title = Message::tr("Tab-separated table"), .extensions = {"tsv"},
         .recognise = recogniseTsv, .read = readSheet, .write = writeTsv, .countBoards = countParagraphs},
        {.name = "csv", .title = Message::tr("CSV table"), .extensions = {"csv"},
         .recognise = recogniseCsv, .read = readSheet, .write = writeCsv, .countBoards = countParagraphs},
        {.name = "json", .title = Message::tr("JSON list"), .extensions = {"json"},
         .recognise = recogniseJson, .read = readLists, .write = writeJson, .countBoards = countLists},
        {.name = "python", .title = Message::tr("Python list"), .extensions = {"py"},
         .recognise = recogniseLists, .read = readLists, .write = writePython,
         .countBoards = countLists},
        {.name = "candidates", .title = Message::tr("Sudoku candidates"), .kind = Kind::Sudoku,
         .extensions = {"txt"}, .recognise = recogniseCandidates, .read = reading<readCandidates>, .write = writing<Sudoku, writeCandidates, 1>,
        
         .countBoards = countParagraphs},
        {.name = "grid", .title = Message::tr("Ruled sudoku"), .kind = Kind::Sudoku, .extensions = {"ss", "sdk", "txt"},
         .recognise = recogniseGrid, .read = reading<readGrid>, .write = writing<Sudoku, writeGrid, 1>,
         .countBoards = countParagraphs},
        {.name = "edges", .title = Message::tr("Edge list"), .kind = Kind::Maze, .extensions = {"edges"},
         .write = writeEdges, .holdsAnyGrid = true},
        {.name = "adjacency-list", .title = Message::tr("Adjacency list"), .kind = Kind::Maze, .extensions = {"csv"},
         .write = writing<Maze, withoutLayout<writeAdjacencyList>, 1>, .holdsAnyGrid = true},
        {.name = "adjacency-matrix", .title = Message::tr("Adjacency matrix"), .kind = Kind::Maze, .extensions = {"csv"},
         .write = writing<Maze, withoutLayout<writeAdjacencyMatrix>, 1>, .holdsAnyGrid = true},
        {.name = "dot", .title = Message::tr("Graphviz graph"), .kind = Kind::Maze, .extensions = {"dot", "gv"},
         .write = writing<Maze, writeDot>, .holdsAnyGrid = true},
        {.name = "matrix", .title = Message::tr("Matrix of 0 and 1"), .kind = Kind::Maze,
         .extensions = {"txt", "csv", "tsv", "json", "py"}, .read = readStrings, .write = writeMatrix},
        {.name = "strings", .title = Message::tr("Strings"), .extensions = {"txt"},
         .recognise = recogniseStrings, .read = readStrings, .write = writeStrings, .countBoards = countParagraphs,
         .holdsAnyGrid = true},
    };
    // clang-format on
}

} // namespace

bool Format::canWrite(Entries entries) const
{
    return write && (!holdsOneBoard || entries.size() == 1)
           && std::ranges::all_of(entries, [this](const Entry& entry) { return holds(entry.board); });
}

std::span<const Format> coreFormats()
{
    static const std::vector<Format> table = makeTable();
    return table;
}

const Format& matrixFormat()
{
    return *std::ranges::find(coreFormats(), "matrix", &Format::name);
}

const Format& stringsFormat()
{
    return coreFormats().back();
}

} // namespace gridwright
