#include "ui/book/book_plan.h"

#include "core/maze/border.h"
#include "core/maze/entrances.h"
#include "core/maze/generators/recipe.h"
#include "core/maze/route.h"
#include "core/maze/shape.h"
#include "core/sudoku/generator.h"
#include "core/support/messages.h"
#include "core/teach/puzzles.h"
#include "ui/book/book_pages.h"
#include "ui/book/figures.h"
#include "ui/paint/masks.h"

#include <QCoreApplication>
#include <QTextBoundaryFinder>

namespace gridwright {

namespace {

struct Ages {
    Q_DECLARE_TR_FUNCTIONS(Ages)
};

/// A solver walks about this share of a maze that has not been tuned.
constexpr double usualEffortPerCell = 0.55;

/// Mazes of one kind, at any number of rows.
struct GroundSeries {
    const GridKind* grid;
    Mask mask{};
    /// A shape cannot be recognised in fewer rows.
    int leastRows = 3;
    Entrances entrances = Entrances::Opposite;
    const Maze* model = nullptr;
};

class PagePlanner {
public:
    PagePlanner(const BookPlan& plan, int index)
        : m_plan(plan),
          m_index(index),
          m_share(plan.count < 2 ? 0 : 1.0 * index / (plan.count - 1)),
          m_random(Random(plan.seed + (static_cast<std::uint64_t>(index) << 32U)).next())
    {
    }

    Result<Board> make(const Progress& progress)
    {
        if (!m_plan.model && !isNamePage() && kind() == PageKind::Sudokus)
            return makeSudoku(progress);
        const Result<Maze> ground = isNamePage() ? groundOfName() : fittedGround(series());
        if (!ground)
            return failure(ground);
        MazeRecipe recipe = m_plan.model ? recipeLike(*m_plan.model) : MazeRecipe();
        // Backtracker's long passages suit a crayon, and Wilson's many forks make larger mazes harder to see
        // through.
        if (m_index % 2 == 1 && ground->solidCount() == 0)
            recipe.generator = &*std::ranges::find(mazeGenerators(), "wilson", &MazeGenerator::name);
        recipe.isForContest = false;
        recipe.difficulty = m_plan.difficulty.value_or(
            RouteFigures{.effort = usualEffortPerCell * ground->freeCount()}.difficulty());
        recipe.takesNearestGrade = true;
        Result<Maze> maze = makeMaze(*ground, recipe, m_random, progress);
        if (!maze)
            return failure(maze);
        unmarkEntrances(*maze);
        return std::move(*maze);
    }

    bool isNamePage() const
    {
        return !m_plan.model && !m_plan.design.name.empty() && m_index + 1 == m_plan.count && m_index > 0;
    }

private:
    PageKind kind() const { return m_plan.kinds[m_index % m_plan.kinds.size()]; }
    /// How many pages of this kind came before.
    qsizetype turn() const
    {
        return (m_index / m_plan.kinds.size() * m_plan.kinds.count(kind()))
               + m_plan.kinds.first(m_index % m_plan.kinds.size()).count(kind());
    }

    Result<Board> makeSudoku(const Progress& progress)
    {
        const auto [first, last] = m_plan.age.sudokuGrades;
        const auto rising = static_cast<Difficulty>(
            qRound(std::lerp(static_cast<int>(first), static_cast<int>(last), m_share)));
        Result<Sudoku> sudoku = generatePuzzle(m_plan.sudokuSide.value_or(m_plan.age.sudokuSide),
                                               m_plan.difficulty.value_or(rising), m_random, progress);
        if (!sudoku)
            return failure(sudoku);
        lockDigits(*sudoku, true);
        return *sudoku;
    }

    GroundSeries series() const
    {
        if (m_plan.model)
            return {&m_plan.model->grid(),
                    {},
                    m_plan.model->solidCount() > 0 ? m_plan.model->size().height : 3,
                    Entrances::Opposite,
                    m_plan.model.get()};
        const bool isFirstOfTwo = turn() % 2 == 0;
        if (kind() == PageKind::Shapes) {
            const QStringList shapes{"heart", "house", "fish", "cat", "tree", "star"};
            return {&squareGrid(), maskOfFigure(shapes[turn() % shapes.size()]), 15};
        }
        // In a small centre nobody would see the figure.
        if (kind() == PageKind::Rings)
            return {
                gridNamed("rings"), {}, 3, m_plan.age.passage >= 6 ? Entrances::Centre : Entrances::Opposite};
        if (kind() == PageKind::Hexagons)
            return {gridNamed("hexagons"), isFirstOfTwo ? maskOfFigure("hexagon") : Mask(), 5};
        if (kind() == PageKind::Triangles)
            return {gridNamed("triangles"), maskOfFigure(isFirstOfTwo ? "triangle" : "hexagon"), 6};
        return {&squareGrid()};
    }

    double wantedCells() const
    {
        if (m_plan.difficulty)
            return std::max(50.0, 1.5 * leastEffortOf(*m_plan.difficulty)) / usualEffortPerCell;
        const auto [first, last] = m_plan.age.cells;
        return first * std::pow(1.0 * last / first, m_share);
    }

    Result<Maze> groundAt(const GroundSeries& series, int rows) const
    {
        const GridKind& grid = *series.grid;
        if (!series.mask.isNull())
            return shapeOfMask(series.mask, grid, sizeForMask(series.mask, grid, rows));
        const QSizeF room = roomForBoard(m_plan.design);
        const double proportion = series.model
                                      ? 1.0 * series.model->extent().width / series.model->extent().height
                                      : 1.25 * room.width() / room.height();
        const Size size = grid.isRound() ? Size{rows, rows} : sizeForProportion(proportion, grid, rows);
        return series.model ? groundLike(*series.model, size) : borderedMazeOn(grid, size);
    }

    /// Comes as near to the wanted number of cells as the width of the passages allows.
    Result<Maze> fittedGround(const GroundSeries& series)
    {
        constexpr int trialRows = 16;
        const Result<Maze> trial = groundAt(series, trialRows);
        const int wanted = trial ? qRound(trialRows * std::sqrt(wantedCells() / trial->freeCount())) : 0;
        const int mostRows = static_cast<int>(std::max(m_plan.design.paper.width, m_plan.design.paper.height)
                                              / m_plan.age.passage);
        for (int rows = std::min(std::max(wanted, series.leastRows), mostRows); rows >= 2; --rows) {
            Result<Maze> ground = groundAt(series, rows);
            if (!ground)
                return ground;
            if (!doorsOf(*ground).in)
                placeEntrances(*ground, series.entrances, m_random);
            if (passageWidthOf(*ground, m_plan.design) >= m_plan.age.passage)
                return ground;
        }
        return failure(
            Message::tr(
                "passages of %1 mm leave no room for a maze; take larger paper, or fewer boards on a page")
                .arg(qRound(m_plan.age.passage)));
    }

    /// Where the whole name would make the passages too narrow, its first letter stands for it.
    Result<Maze> groundOfName()
    {
        const QString name = toQString(m_plan.design.name);
        const QString initial =
            name.left(QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, name).toNextBoundary());
        for (const QString& words : {name, initial}) {
            if (Result<Maze> ground =
                    fittedGround({&squareGrid(), {.words = words}, heightForWords(words, squareGrid())}))
                return ground;
        }
        return fittedGround({&squareGrid()});
    }

    const BookPlan& m_plan;
    int m_index;
    double m_share;
    Random m_random;
};

} // namespace

QList<AgeGroup> allAgeGroups()
{
    using enum Difficulty;
    return {{Ages::tr("3 to 4 years"), 15, {25, 80}, 4, {Easy, Easy}},
            {Ages::tr("5 to 6 years"), 10, {56, 230}, 4, {Easy, Medium}},
            {Ages::tr("7 to 9 years"), 6, {130, 600}, 6, {Easy, Hard}},
            {Ages::tr("10 to 12 years"), 4, {260, 1300}, 9, {Easy, Hard}},
            {Ages::tr("13 and older"), 3, {500, 3000}, 9, {Medium, Expert}}};
}

BookDesign designForChildren()
{
    return {.hasCover = true,
            .hasInstructions = true,
            .hasNameLines = true,
            .hasStars = true,
            .hasFigures = true,
            .hasKey = true,
            .isRounded = true,
            .isInColour = true};
}

Result<std::vector<Entry>> fillBook(const BookPlan& plan, const Progress& progress)
{
    if (!plan.model && plan.kinds.isEmpty())
        return failure(Message::tr("choose at least one kind of puzzle"));
    std::vector<std::pair<std::optional<Difficulty>, Entry>> graded;
    for (int index = 0; index < plan.count; ++index) {
        const Progress own = partOf(progress, graded.size(), static_cast<std::size_t>(plan.count));
        PagePlanner planner(plan, index);
        Result<Board> board = own(0) ? planner.make(own) : cancelled();
        if (!board)
            return failure(board);
        const std::optional<Difficulty> difficulty = gradeOfPuzzle(*board).value_or(std::nullopt);
        graded.emplace_back(
            difficulty, Entry{std::move(*board), {planner.isNamePage() ? plan.design.name : std::string()}});
    }
    if (plan.isSorted)
        std::ranges::stable_sort(graded, {}, [](const auto& each) { return each.first; });
    else
        Random(plan.seed).shuffle(graded);

    const auto design = std::make_shared<const BookDesign>(plan.design);
    std::vector<Entry> entries;
    entries.reserve(graded.size());
    for (int index = 0; auto& [difficulty, entry] : graded) {
        // A page keeps its figures when it is moved.
        entry.page = {design, figurePairOf({}, index++).start.toStdString()};
        entries.push_back(std::move(entry));
    }
    return entries;
}

} // namespace gridwright
