#include "ui/book/booklet_dialog.h"

#include "core/maze/analysis.h"
#include "core/maze/border.h"
#include "core/maze/entrances.h"
#include "core/maze/generators/recipe.h"
#include "core/support/messages.h"
#include "ui/editor/model/document.h"

#include <QComboBox>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QSpinBox>

namespace gridwright {
namespace {

/// No page could show a wider maze.
constexpr int widestMaze = 100;
constexpr int usualFirstWidth = 8;
constexpr int usualLastWidth = 26;
/// New mazes have the proportions of the room on a page.
constexpr Size pageProportions{4, 5};

} // namespace

BookletDialog::BookletDialog(const Document& document, QWidget* parent)
    : SheetDialog(tr("Booklet"), parent),
      m_document(document),
      m_heading(remember("booklet/heading", addText(tr("Page &heading:"), tr("Mazes")))),
      m_boards(addChoice(tr("&Boards:"), {})),
      m_count(remember("booklet/count", addNumber(tr("&Count:"), 1, Worksheet::mostVariants, 20))),
      m_firstWidth(addNumber(tr("Width of the &first:"), 2, widestMaze, usualFirstWidth)),
      m_lastWidth(addNumber(tr("Width of the &last:"), 2, widestMaze, usualLastWidth)),
      m_difficulty(addChoice(tr("&Difficulty:"), {tr("rising"), tr("any")})),
      m_seed(addNumber(tr("&Seed:"), 0, INT_MAX, QRandomGenerator::global()->bounded(100'000)))
{
    addPageFields(1, tr("A PDF file, with the key last"));
    m_boards->setObjectName("boards");
    m_boards->addItem(tr("New mazes"), static_cast<int>(Boards::New));
    if (kindOf(document.board()) == Kind::Maze)
        m_boards->addItem(tr("Random, like this one"), static_cast<int>(Boards::LikeThisOne));
    m_boards->addItem(tr("Those of this document"), static_cast<int>(Boards::OfDocument));
    m_boards->setCurrentIndex(document.count() > 1 ? m_boards->count() - 1 : 0);
    for (const Difficulty difficulty : allDifficulties)
        m_difficulty->addItem(toQString(describe(difficulty)));
    remember("booklet/difficulty", m_difficulty);
    connect(m_boards, &QComboBox::currentIndexChanged, this, &BookletDialog::offerSizes);
    connect(this, &FormDialog::edited, this, &BookletDialog::refresh);
    refresh();
}

BookletDialog::Boards BookletDialog::boards() const
{
    return static_cast<Boards>(m_boards->currentData().toInt());
}

void BookletDialog::offerSizes()
{
    const int own = std::min(sizeOf(m_document.board()).width, widestMaze);
    m_firstWidth->setValue(boards() == Boards::LikeThisOne ? own : usualFirstWidth);
    m_lastWidth->setValue(boards() == Boards::LikeThisOne ? std::max(own, usualLastWidth) : usualLastWidth);
}

Worksheet BookletDialog::sheet() const
{
    Worksheet sheet =
        blankSheet(bookletTaskFor(boards() == Boards::OfDocument ? kindOf(m_document.board()) : Kind::Maze));
    sheet.isPlain = true;
    sheet.heading = m_heading->text().trimmed();
    return sheet;
}

SheetDialog::Source BookletDialog::source() const
{
    if (boards() == Boards::OfDocument)
        return boardsOf(m_document);
    const auto model = std::make_shared<const Maze>(
        boards() == Boards::New ? borderedMaze(pageProportions) : std::get<Maze>(m_document.board()));
    const auto sizeOfWidth = [own = model->size()](int width) {
        return Size{width, std::clamp(qRound(1.0 * width * own.height / own.width), 1, 2 * widestMaze)};
    };
    const auto count = static_cast<std::size_t>(m_count->value());
    const int grade = m_difficulty->currentIndex() - 2;
    const MazeSeries series{
        {},    sizeOfWidth(m_firstWidth->value()), sizeOfWidth(m_lastWidth->value()),
        count, m_difficulty->currentIndex() == 0,  [model](Size size) { return groundLike(*model, size); }};

    return randomBoards(
        count, m_seed->value(),
        [=](std::size_t index, Random& random, const Progress& progress) -> Result<Entry> {
            if (model->size().area() > Size{2 * widestMaze, 2 * widestMaze}.area())
                return failure(Message::tr("a %1 is too large for a page").arg(describe(*model)));
            MazeSeries own = series;
            own.recipe = recipeLike(*model);
            own.recipe.entrances =
                doorsOf(*model).in && doorsOf(*model).out ? Entrances::None : Entrances::Opposite;
            own.recipe.difficulty = grade >= 0 ? std::optional(static_cast<Difficulty>(grade)) : std::nullopt;
            // Each maze is titled with the grade that it has.
            own.recipe.takesNearestGrade = model->solidCount() > 0;
            Result<Maze> maze = own.make(index, random, progress);
            if (!maze)
                return failure(Message::tr("board %1: %2").arg(index + 1).arg(maze.error().message),
                               maze.error().topic);
            const QString title =
                capitalised(toQString(describe(analyze(*maze).value().figures.difficulty())));
            return Entry{std::move(*maze), {title.toStdString()}};
        });
}

void BookletDialog::refresh()
{
    for (QWidget* field :
         std::initializer_list<QWidget*>{m_count, m_firstWidth, m_lastWidth, m_difficulty, m_seed})
        showField(field, boards() != Boards::OfDocument);
    refreshPreview();
}

} // namespace gridwright
