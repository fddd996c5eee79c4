#include "ui/book/book_pages.h"

#include "core/support/messages.h"
#include "core/teach/puzzles.h"
#include "ui/book/cover.h"
#include "ui/book/page_text.h"
#include "ui/book/puzzle_painter.h"
#include "ui/book/task_painter.h"
#include "ui/paint/board_painter.h"
#include "ui/paint/picture_layout.h"

#include <QCoreApplication>

#include <numbers>

namespace gridwright {

namespace {

struct Books {
    Q_DECLARE_TR_FUNCTIONS(Books)
};

constexpr double footHeight = 30;
constexpr int longestNotes = 1000;

void paintStar(QPainter& painter, QPointF centre, double radius)
{
    QPolygonF star;
    for (int point = 0; point < 10; ++point) {
        const double angle = point * std::numbers::pi / 5;
        star << centre + QPointF(std::sin(angle), -std::cos(angle)) * radius * (point % 2 == 0 ? 1 : 0.48);
    }
    painter.drawPolygon(star);
}

/// Lays out and paints the pages of the puzzles, or those of the key.
class BookSection {
public:
    BookSection(Book book, bool isKey) : m_book(std::move(book)), m_isKey(isKey), m_perPage(design().perPage)
    {
        if (isKey)
            chooseKeyPerPage();
    }

    int pageCount() const { return pageCountFor(m_book.entries.size(), m_perPage); }

    QRectF roomForBoard(bool isTurned) const
    {
        const QRectF slot = slotAt(bodyOf(design().paper, isTurned), 0);
        return slot.adjusted(0, labelHeight() + instructionHeight({}, slot), 0, 0);
    }

    /// A maze turns its page only if it gains enough by that.
    bool turnsPage(const Board& board) const
    {
        const auto cellSize = [&](bool isTurned) {
            return placeIn(roomForBoard(isTurned), board).view.cellSize;
        };
        return m_perPage == 1 && kindOf(board) == Kind::Maze && cellSize(true) > 1.15 * cellSize(false);
    }

    PuzzlePlace placeIn(const QRectF& room, const Board& board) const
    {
        return placePuzzle(board, room, design().hasFigures && !m_isKey);
    }

    bool isTurned(int page) const
    {
        if (m_perPage > 1)
            return false;
        const Result<WorksheetItem> item = itemOf(page);
        return item && isPuzzle(page) && turnsPage(item->board);
    }

    Status paint(int page, QPainter& painter, const QRectF& body) const
    {
        paintPageHeading(painter, body, heading());
        const QRectF foot(body.left(), body.bottom() - 18, body.width(), 18);
        const int pagesBefore = m_isKey ? pageCountFor(m_book.entries.size(), design().perPage) : 0;
        const bool hasNameLine = design().hasNameLines && !m_isKey;
        writeFitted(painter, foot, QString::number(pagesBefore + page + 1), {}, 13,
                    hasNameLine ? Qt::AlignRight : Qt::AlignHCenter);
        if (hasNameLine)
            paintBlank(painter, foot.adjusted(0, 0, -0.45 * foot.width(), 0), Books::tr("Name:"));
        for (int place = 0, index = page * m_perPage; place < m_perPage && index < std::ssize(m_book.entries);
             ++place, ++index) {
            if (const Status painted = paintBoardIn(painter, slotAt(body, place), index); !painted)
                return failure(Message::tr("board %1: %2").arg(index + 1).arg(painted.error().message));
        }
        return {};
    }

private:
    const BookDesign& design() const { return m_book.design; }
    const Entry& entryAt(int index) const { return m_book.entries[static_cast<std::size_t>(index)]; }
    Task taskOf(int index) const
    {
        return m_book.task.value_or(bookletTaskFor(kindOf(entryAt(index).board)));
    }
    bool isPuzzle(int index) const { return taskOf(index) == Task::Route || taskOf(index) == Task::Solve; }
    Result<WorksheetItem> itemOf(int index) const
    {
        return worksheetItemOf(taskOf(index), entryAt(index).board, m_isKey);
    }

    /// Takes as many as leave the largest maze legible.
    void chooseKeyPerPage()
    {
        constexpr double smallestKeyCell = 1.2 * unitsPerMillimetre;
        const auto isLegible = [this](const Entry& entry) {
            const Size extent = extentOf(entry.board, {});
            const QRectF room = roomForBoard(false);
            return std::min(room.width() / extent.width, room.height() / extent.height)
                   >= smallestKeyCell * (kindOf(entry.board) == Kind::Maze ? 1 : 2.5);
        };
        for (const int count : {12, 6, 4, 2}) {
            m_perPage = count;
            if (std::ranges::all_of(m_book.entries, isLegible))
                return;
        }
    }

    QString heading() const
    {
        QString title = design().hasCover ? QString() : printable(design().title).left(longestTitle);
        if (!m_isKey)
            return title;
        return title.isEmpty() ? Books::tr("Solutions") : Books::tr("%1: solutions").arg(title);
    }

    QRectF slotAt(const QRectF& body, int place) const
    {
        return slotOf(belowHeading(body, heading()).adjusted(0, 0, 0, -footHeight), m_perPage, place);
    }

    /// Type is smaller where a board has little room.
    int typeSize() const
    {
        const QRectF slot = slotAt(bodyOf(design().paper), 0);
        return std::clamp(qRound(std::min(slot.width(), slot.height()) / 27), 12, 26);
    }

    double labelHeight() const { return 1.5 * typeSize(); }

    /// Long notes take room from the board, and then are set in smaller type.
    double instructionHeight(const QString& notes, const QRectF& slot) const
    {
        if (!design().hasInstructions || m_isKey)
            return 0;
        const double lettersOnLine = 2 * slot.width() / typeSize();
        const double lines = static_cast<double>(notes.count('\n'))
                             + std::floor(static_cast<double>(notes.size()) / lettersOnLine);
        return 1.9 * typeSize() + std::min(lines * typeSize(), slot.height() / 3);
    }

    QString instructionFor(int index, const FigurePair& pair, bool showsFigures) const
    {
        const Entry& entry = entryAt(index);
        const int side = sizeOf(entry.board).width;
        if (!entry.caption.notes.empty())
            return toQString(entry.caption.notes);
        if (taskOf(index) == Task::Solve && side > Sudoku::usualSide)
            return Books::tr("Fill in 1 to 9 and A to %1. Each row, column and box has each of them once.")
                .arg(toQString(digitName(side)));
        if (taskOf(index) == Task::Solve)
            return Books::tr("Fill in 1 to %1. Each row, column and box has each of them once.").arg(side);
        if (taskOf(index) != Task::Route)
            return toQString(instructionOf(taskOf(index), defaultExercise(kindOf(entry.board))));
        const bool hasOurFigures =
            showsFigures && design().startPicture.empty() && design().goalPicture.empty();
        return hasOurFigures ? pair.instruction : Books::tr("Find the way through the maze.");
    }

    /// Paints the number, the title and the stars.
    void paintLabel(QPainter& painter, QRectF box, int index, const FigurePair& pair) const
    {
        const QColor ink = design().isInColour ? QColor(pair.ink) : Qt::black;
        const QString title = printable(entryAt(index).caption.title).left(longestTitle);

        const std::optional<Difficulty> difficulty =
            design().hasStars && !m_isKey ? gradeOfPuzzle(entryAt(index).board).value_or(std::nullopt)
                                          : std::nullopt;
        if (difficulty) {
            const double pitch = 1.2 * typeSize();
            box.setRight(box.right() - pitch * std::size(allDifficulties));
            painter.setPen(QPen(ink, pitch / 20, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            for (const Difficulty each : allDifficulties) {
                const QColor filled = design().isInColour ? QColor(0xFFFFD23F) : Qt::black;
                painter.setBrush(each <= *difficulty ? filled : Qt::white);
                paintStar(painter, box.topRight() + QPointF(static_cast<int>(each) + 0.5, 0.5) * pitch,
                          0.45 * pitch);
            }
        }
        writeFitted(painter, box, QString::number(index + 1) + (title.isEmpty() ? title : ". " + title),
                    boldFont(), typeSize(),
                    (difficulty ? Qt::AlignLeft : Qt::AlignHCenter) | Qt::TextWordWrap, ink);
    }

    Status paintBoardIn(QPainter& painter, const QRectF& slot, int index) const
    {
        const Result<WorksheetItem> item = itemOf(index);
        if (!item)
            return failure(item);
        const FigurePair pair = figurePairOf(entryAt(index).page, index);
        const QString notes = toQString(entryAt(index).caption.notes);
        const double wordsHeight = instructionHeight(notes, slot);
        if (wordsHeight > 0 && notes.size() > longestNotes)
            return failure(Message::tr("its notes have over %1 characters, too many for an instruction")
                               .arg(longestNotes));
        const QRectF room = slot.adjusted(0, labelHeight() + wordsHeight, 0, 0);
        const auto paintWords = [&](double drop, bool showsFigures) {
            const QRectF label(slot.left(), slot.top() + drop, slot.width(), labelHeight());
            paintLabel(painter, label, index, pair);
            if (wordsHeight > 0)
                writeFitted(painter, {label.left(), label.bottom(), label.width(), wordsHeight - 4},
                            instructionFor(index, pair, showsFigures), {}, qRound(0.85 * typeSize()),
                            Qt::AlignHCenter | Qt::TextWordWrap);
        };
        if (!isPuzzle(index)) {
            paintWords(0, false);
            return paintTask(painter, *item, room);
        }
        const PuzzlePlace place = placeIn(room, item->board);
        if (place.view.cellSize < (m_isKey ? 1 : smallestCell))
            return cellsTooSmall();
        // Where boards share a page, each label moves down to its own.
        paintWords(m_perPage > 1 ? place.bounds.top() - room.top() : 0, !place.figures.isEmpty());
        paintPuzzle(painter, item->board, place, design(), pair, item->showsRoute);
        return {};
    }

    Book m_book;
    bool m_isKey;
    int m_perPage;
};

Pages pagesOfSection(const Book& book, bool isKey)
{
    const auto section = std::make_shared<const BookSection>(book, isKey);
    const auto pageAt = [section](int page) {
        return Page{std::bind_front(&BookSection::paint, section, page), section->isTurned(page)};
    };
    return {book.design.paper, section->pageCount(), pageAt, toQString(book.design.title)};
}

} // namespace

Status checkBook(const Book& book, const Progress& progress)
{
    if (book.entries.size() > mostPrintedBoards)
        return failure(Message::tr("a book takes up to %1 boards; split the file").arg(mostPrintedBoards));
    return !book.task || book.task == Task::Route || book.task == Task::Solve
               ? checkPuzzles(book.entries, progress)
               : Status();
}

Pages puzzlePagesOf(const Book& book)
{
    const Pages puzzles = pagesOfSection(book, false);
    const auto coverAt = [book](int /*index*/) {
        return Page{std::bind_front(paintCover, book.entries, book.design)};
    };
    return Pages{puzzles.paper, book.design.hasCover ? 1 : 0, coverAt, puzzles.title}.followedBy(puzzles);
}

Pages keyPagesOf(const Book& book)
{
    return pagesOfSection(book, true);
}

Pages pagesOfBook(const Book& book)
{
    return book.design.hasKey ? puzzlePagesOf(book).followedBy(keyPagesOf(book)) : puzzlePagesOf(book);
}

int pageOfBoard(const BookDesign& design, int index)
{
    return (design.hasCover ? 1 : 0) + index / design.perPage;
}

QSizeF roomForBoard(const BookDesign& design)
{
    return BookSection({{}, design}, false).roomForBoard(false).size() / unitsPerMillimetre;
}

double passageWidthOf(const Maze& maze, const BookDesign& design)
{
    const BookSection section({{}, design}, false);
    const Result<WorksheetItem> item = worksheetItemOf(Task::Route, maze, false);
    const Board board = item ? item->board : maze;
    return passageWidthAt(
               section.placeIn(section.roomForBoard(section.turnsPage(board)), board).view.cellSize)
           / unitsPerMillimetre;
}

} // namespace gridwright
