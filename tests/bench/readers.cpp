#include "core/files/files.h"
#include "core/files/formats.h"
#include "core/formats/writing.h"
#include "core/grid/cell_range.h"
#include "core/maze/border.h"
#include "core/maze/generators/recipe.h"
#include "core/support/messages.h"
#include "tests/bench/measure.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QProcess>
#include <QTemporaryDir>

#include <random>

// Loads a file of each format at two sizes, beside a peer that only splits the same file into lines.
// Each load has a process of its own, so that its peak memory is its own.

using namespace gridwright;
using namespace gridwright::bench;

namespace {

Entry randomEntry(Kind kind, int mazeSide, std::mt19937& random)
{
    if (kind == Kind::Maze) {
        Maze maze({mazeSide, mazeSide});
        for (const Cell cell : cellsOf(maze.size()))
            maze.setCode(cell, static_cast<int>(random() % 4));
        closeBorder(maze);
        return {maze};
    }
    RookBoard board;
    Sudoku sudoku;
    for (const Cell cell : cellsOf(RookBoard::size())) {
        board.set(cell, random() % 4 == 0 ? Piece::Pawn : Piece::None);
        sudoku.setDigit(cell, random() % 3 == 0 ? static_cast<int>(1 + random() % 9) : 0);
    }
    return {kind == Kind::Rook ? Board(board) : Board(sudoku)};
}

/// One line for each row of cells from the top, with what `cell` gives for each.
std::string rowLines(const Maze& maze, const std::string& lead, const std::function<std::string(Cell)>& cell)
{
    std::string text;
    for (int y = maze.size().height - 1; y >= 0; --y) {
        text += lead;
        for (int x = 0; x < maze.size().width; ++x)
            text += cell({x, y});
        text += '\n';
    }
    return text;
}

/// Writes the formats that the product only reads.
std::string readOnlyTextOf(std::string_view name, const Maze& maze)
{
    const std::string side = std::to_string(maze.size().width);
    const auto has = [&maze](Cell cell, Direction way) { return maze.has(wallOf(cell, way)); };
    const auto flags = [&](Direction way) {
        return rowLines(maze, "", [&](Cell cell) { return has(cell, way) ? "1 " : "0 "; });
    };
    const auto hexDigit = [&](Cell cell) {
        int sum = 0;
        for (const Direction way : allDirections)
            sum += has(cell, way) ? 1 << static_cast<int>(way) : 0;
        return QString::number(sum, 16).toStdString();
    };
    if (name == "walls")
        return side + ' ' + side + '\n' + flags(Direction::Right) + '\n' + flags(Direction::Down);
    if (name == "hex")
        return rowLines(maze, "", hexDigit);
    if (name == "movingai")
        return "type octile\nheight " + side + "\nwidth " + side + "\nmap\n"
               + rowLines(maze, "", [&](Cell cell) { return maze.code(cell) == 0 ? "@" : "."; });
    if (name == "underscores")
        return QByteArray(" _").repeated(maze.size().width).toStdString() + '\n'
               + rowLines(maze, "|", [&](Cell cell) {
                     return std::string{has(cell, Direction::Down) ? '_' : ' ',
                                        has(cell, Direction::Right) ? '|' : ' '};
                 });
    if (name == "box")
        return toQString(boardText(maze, *formatNamed("micromouse"), {.cellWidth = 2}))
            .replace('o', "┼")
            .replace('-', "─")
            .replace('|', "│")
            .toStdString();
    QString table =
        toQString(boardText(maze, *formatNamed("csv"), {})).replace(',', '|').replace('\n', "|\n|");
    return ('|' + table.insert(table.indexOf('\n'), "\n|---|---|").chopped(1)).toStdString();
}

std::string textOf(const Format& format, Kind kind, bool isLarge)
{
    std::mt19937 random(1);
    std::vector<Entry> entries;
    const int boards = isLarge ? 100'000 : 10'000;
    for (int count = kind == Kind::Maze ? 1 : boards; count > 0; --count)
        entries.push_back(randomEntry(kind, isLarge ? 1620 : 512, random));
    if (!format.write && kind == Kind::Maze)
        return readOnlyTextOf(format.name, std::get<Maze>(entries.front().board));
    if (format.write)
        return writeBoards(entries, format).value().text;

    std::string games = "<opensudoku>\n";
    for (const Entry& entry : entries)
        games += "<game data='" + boardText(entry.board, *formatNamed("line"), {}).substr(0, 81) + "'/>\n";
    return games + "</opensudoku>\n";
}

int measure(const QString& path)
{
    bool isRead = false;
    const double time = millisecondsOf([&] { isRead = loadFile(path).has_value(); });
    const double memory = peakMebibytes();
    std::vector<std::string> lines;
    const double peerTime = millisecondsOf([&] {
        std::ifstream file(path.toStdString());
        for (std::string line; std::getline(file, line);)
            lines.push_back(line);
    });
    std::cout << fixed(time, 0) << " | " << fixed(peerTime) << " | " << fixed(memory, 0);
    return isRead ? 0 : 1;
}

void measurePicture()
{
    Random random(1);
    const Maze maze = makeMaze(borderedMaze({111, 111}), {}, random).value();
    QImage image(2000, 2000, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    for (const Cell corner : cellsOf(maze.corners())) {
        const QPoint post(18 * corner.x, 1998 - 18 * corner.y);
        painter.fillRect(QRect(post, QSize(maze.has({corner, Line::Right}) ? 20 : 2, 2)), Qt::black);
        if (maze.has({corner, Line::Up}))
            painter.fillRect(post.x(), post.y() - 18, 2, 18, Qt::black);
    }
    painter.end();

    printHead({"A picture of 2000×2000", "ms", "Decoding alone, ms"});
    for (const char* type : {"PNG", "JPEG"}) {
        QBuffer file;
        image.save(&file, type);
        const double time = millisecondsOf([&] {
            if (readText(file.data().toStdString()).value().entries.front().board != Board(maze))
                qFatal("the picture was misread");
        });
        printRow({type, fixed(time, 0), fixed(millisecondsOf([&] { image.loadFromData(file.data()); }), 0)});
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (argc > 1)
        return measure(argv[1]);

    const QTemporaryDir folder;
    printHead({"Format", "ms", "Peer, ms", "MiB", "10×: ms", "Peer, ms", "MiB"});
    for (const Format* format : allFormats()) {
        for (const Kind kind : allKinds) {
            if (!format->read || format->isBinary || !format->fits(kind)
                || (!format->kind && (kind == Kind::Rook || (kind == Kind::Sudoku && !format->write))))
                continue;
            std::vector<std::string> row{'`' + std::string(format->name) + "`, "
                                         + std::string(kindName(kind))};
            for (const bool isLarge : {false, true}) {
                QProcess child;
                if (writeFile(folder.filePath("boards"), textOf(*format, kind, isLarge)))
                    child.start(QCoreApplication::applicationFilePath(), {folder.filePath("boards")});
                if (!child.waitForFinished(-1) || child.exitCode() != 0)
                    qFatal("%s was not read", row.front().c_str());
                row.push_back(child.readAllStandardOutput().toStdString());
            }
            printRow(row);
        }
    }
    measurePicture();
    return 0;
}
