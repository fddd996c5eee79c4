#include "core/robot/exam/model.h"

#include "core/grid/random.h"
#include "core/maze/ends.h"
#include "core/robot/exam/pattern.h"
#include "core/robot/exam/stairs.h"

#include <algorithm>

namespace gridwright {

namespace {

using Values = std::vector<int>;

/// A program that counts to a hundred has to miss more than ten cells.
constexpr int longValue = 113;
/// An error that grows with the length passes ten cells here, on a field that can still be looked at.
constexpr int mediumGrowth = 12;
constexpr int mixtures = 24;

bool meetsBorder(const Maze& drawing, const Solver& solve)
{
    const Maze endless = fieldAsStated(drawing, {.stretches = true, .border = FieldBorder::Endless});
    const RobotRun free = solve(endless);
    const RobotRun shut = solve(drawing);
    if (!free.hasSucceeded())
        return true;
    return shut.hasSucceeded()
           && (shut.state.pose != free.state.pose || shut.state.moves != free.state.moves
               || paintedCells(drawing, shut.state) != paintedCells(endless, free.state));
}

class Fitting {
public:
    Fitting(FieldFamily family, int number, const RobotTask& task, const Solver& solve,
            const Progress& progress)
        : m_model{std::move(family)}, m_number(number), m_task(task), m_solve(solve), m_progress(progress)
    {
    }

    Result<ExamModel> fit()
    {
        const std::optional<Stretch> drawn = Stretch::of(family(), {});
        if (!drawn)
            return failure(Message::tr("the field is too large to be stretched"));
        const RobotRun run = m_solve ? m_solve(drawn->field()) : RobotRun();
        if (!run.hasSucceeded())
            return failure(FieldResult{run}.reason());
        m_model.fields.push_back({drawn->field(), targetOf(drawn->field(), run), true, {}, run.state.moves});
        if (m_solve) {
            for (const Cell cell : m_model.fields.front().target.painted)
                m_paint.insert(cell - drawn->shift());
        }

        propose();
        // The start's place is settled before its band, which may have to carry it along.
        for (std::size_t index = unknowns().size(); index-- > 0;)
            settleRange(index);
        for (std::size_t index = 0; index < unknowns().size(); ++index)
            addVariations(index);
        addMixtures();
        if (m_trouble)
            return Failure(*m_trouble);
        return std::move(m_model);
    }

private:
    FieldFamily& family() { return m_model.family; }
    std::vector<Unknown>& unknowns() { return family().unknowns; }
    StatedRange& rangeOf(std::size_t index) { return m_model.ranges[index].range; }
    bool hasFreePlace(std::size_t band)
    {
        return band + 1 < unknowns().size() && unknowns()[band + 1].kind == Unknown::Kind::Place
               && !rangeOf(band + 1).isFixed;
    }

    Target targetOf(const Maze& field, const RobotRun& run) const
    {
        return m_solve ? targetOfSolution(field, run, m_task.needsSameEnd) : targetOfMarks(field);
    }

    /// Walls that only look like stairs are found by the solution failing with one more step.
    void propose()
    {
        std::set<std::string> notStairs;
        for (bool isSettled = false; !isSettled;) {
            unknowns() = proposeUnknowns(family().drawing, family().isEndless, notStairs);
            m_model.ranges.assign(unknowns().size(), {});
            m_tried.clear();
            isSettled = true;
            for (std::size_t index = 0; index < unknowns().size(); ++index) {
                const Unknown& each = unknowns()[index];
                if (each.kind == Unknown::Kind::Steps
                    && !m_task.unknowns.contains(statedKeyOf(each, m_number))
                    && !holds(index, each.drawn + 1)) {
                    notStairs.insert(each.key());
                    isSettled = false;
                }
            }
        }
        unknowns() = partedAtStart(unknowns(), *family().drawing.marks().start);
        m_model.ranges.assign(unknowns().size(), {});
        m_tried.clear();
    }

    StatedRange statedRangeOf(const Unknown& unknown) const
    {
        if (const auto own = m_task.unknowns.find(statedKeyOf(unknown, m_number));
            own != m_task.unknowns.end())
            return own->second;
        const auto common = m_task.unknowns.find(StatedRange::ofAnyLength);
        if (common == m_task.unknowns.end() || !unknown.isLength())
            return {};
        return {.least = std::min(common->second.least, unknown.drawn)};
    }

    int longFor(std::size_t index)
    {
        // Long values differ, so that no program passes by taking one for another.
        const int wanted = std::max(longValue, 2 * unknowns()[index].drawn) + 3 * static_cast<int>(index % 7);
        return rangeOf(index).most > 0 ? rangeOf(index).most : wanted;
    }

    bool grows(std::size_t index)
    {
        const int drawn = unknowns()[index].drawn;
        // A task may need an odd length, or an even one.
        return (holds(index, drawn + 1) || holds(index, drawn + 2))
               && (holds(index, longFor(index)) || holds(index, longFor(index) + 1));
    }

    /// How many moves the solution makes when a band is long and has the start at this end, if it works then.
    std::optional<int> movesWithStartAt(std::size_t index, bool isHighEnd)
    {
        unknowns()[index].holdsStartAtHighEnd = isHighEnd;
        m_tried.clear();
        if (!grows(index))
            return std::nullopt;
        const int length = longFor(index) + (holds(index, longFor(index)) ? 0 : 1);
        return fieldFor(valuesWith(index, length))->moves;
    }

    /// The start may belong to either end of a band that is one cell long, or in which its place is fixed.
    bool isStartsEndInDoubt(std::size_t index)
    {
        const Unknown& band = unknowns()[index];
        const int start = 2 * along(*family().drawing.marks().start, band.axis) + 1;
        return band.isLength() && band.covers(start) && !hasFreePlace(index)
               && (band.drawn == 1 || (band.first < start && start < band.last));
    }

    void settleRange(std::size_t index)
    {
        Unknown& unknown = unknowns()[index];
        StatedRange& range = rangeOf(index) = statedRangeOf(unknown);
        if (range.isFixed)
            return;

        bool varies = range.most > 0 && range.most <= unknown.drawn;
        if (!varies && isStartsEndInDoubt(index)) {
            // The solution was written to walk the band, so it has further to go from the right end.
            const std::optional<int> high = movesWithStartAt(index, true);
            const std::optional<int> low = movesWithStartAt(index, false);
            unknown.holdsStartAtHighEnd = high > low;
            m_tried.clear();
            varies = high || low;
            // A corridor stays one cell wide unless the solution crosses it, as either wall may be followed.
            if (varies && m_solve && unknown.kind == Unknown::Kind::Distance && unknown.drawn == 1
                && std::max(high, low) == m_model.fields.front().moves
                && !m_task.unknowns.contains(statedKeyOf(unknown, m_number))) {
                range.isFixed = true;
                return;
            }
        }
        if (!varies && !grows(index)) {
            range.isFixed = true;
            m_model.ranges[index].failsAt =
                holds(index, unknown.drawn + 1) ? longFor(index) : unknown.drawn + 1;
            return;
        }
        while (range.least < unknown.drawn && !holds(index, range.least)) {
            m_model.ranges[index].failsAt = range.least;
            range.least = range.least < 4 ? range.least + 1 : unknown.drawn;
        }
    }

    Values valuesWith(std::size_t index, int value)
    {
        return family().valuesWith(index, value, hasFreePlace(index));
    }

    bool holds(std::size_t index, int value) { return fieldFor(valuesWith(index, value)).has_value(); }

    bool isPatternWaived(const Values& values)
    {
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (rangeOf(index).isInsistedOn && values[index] != unknowns()[index].drawn)
                return true;
        }
        return false;
    }

    const std::optional<TestField>& fieldFor(const Values& values)
    {
        const auto [tried, isNew] = m_tried.try_emplace(values);
        if (m_progress && !m_progress(0))
            m_trouble = cancelled().error();
        const std::optional<Stretch> stretch =
            isNew && !m_trouble ? Stretch::of(family(), values) : std::nullopt;
        if (!stretch)
            return tried->second;

        const RobotRun run = m_solve ? m_solve(stretch->field()) : RobotRun();
        if (run.blame == RobotRun::Blame::Computer)
            m_trouble = Diagnostic{run.message};
        if (!run.hasSucceeded())
            return tried->second;
        Target target = targetOf(stretch->field(), run);
        const bool keepsGoal = target.ends.empty() == m_model.fields.front().target.ends.empty()
                               || target.isWalk != m_model.fields.front().target.isWalk;
        if (!m_solve
            || (keepsGoal
                && (isPatternWaived(values)
                    || keepsPattern(family(), m_paint, values, *stretch, target.painted))))
            tried->second = TestField{stretch->field(), std::move(target), false, {}, run.state.moves};
        return tried->second;
    }

    /// Returns whether the field counts, and is new.
    bool add(const Values& values)
    {
        for (std::size_t index = 0; index < values.size(); ++index) {
            const StatedRange& range = rangeOf(index);
            const bool isInRange = !range.isFixed && values[index] >= range.least
                                   && (range.most == 0 || values[index] <= range.most);
            if (!isInRange && values[index] != unknowns()[index].drawn)
                return false;
        }
        if (values == family().drawnValues() || !m_added.insert(values).second || !fieldFor(values))
            return false;
        m_model.fields.push_back(*fieldFor(values));
        return true;
    }

    void addVariations(std::size_t index)
    {
        const Unknown& unknown = unknowns()[index];
        const auto vary = [&](int value) {
            const Values values = valuesWith(index, value);
            if (!add(values))
                return false;
            const std::string letter = letterOfUnknown(index, m_number);
            Dimension dimension = Stretch::of(family(), values)->dimensions()[index];
            dimension.label = letter + " = " + std::to_string(value);
            m_model.fields.back().variation = {unknown.kind, letter, unknown.drawn, value, dimension};
            return true;
        };
        vary(rangeOf(index).least);
        if (unknown.kind == Unknown::Kind::Place)
            vary(unknowns()[index - 1].drawn);
        for (const int value : {unknown.drawn + 1, unknown.drawn + mediumGrowth, longFor(index)}) {
            if (!vary(value))
                vary(value + 1);
        }
    }

    void addMixture(const std::function<int(std::size_t)>& valueOf)
    {
        Values values = family().drawnValues();
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (rangeOf(index).isFixed)
                continue;
            values[index] =
                std::clamp(valueOf(index), std::min(rangeOf(index).least, longFor(index)), longFor(index));
            if (unknowns()[index].kind == Unknown::Kind::Place)
                values[index] = std::min(values[index], values[index - 1]);
        }
        add(values);
    }

    void addMixtures()
    {
        addMixture([](std::size_t /*index*/) { return 1; });
        addMixture([](std::size_t /*index*/) { return 2; });
        addMixture([this](std::size_t index) { return longFor(index); });
        Random random(1);
        for (int mixture = 0; mixture < mixtures; ++mixture) {
            addMixture([&](std::size_t index) {
                const int other = 1 + random.below(unknowns()[index].drawn + 4);
                return std::array{1, 1, 1, 2, other, other, other, longFor(index)}[random.below(8U)];
            });
        }
    }

    ExamModel m_model;
    int m_number;
    const RobotTask& m_task;
    const Solver& m_solve;
    const Progress& m_progress;
    std::set<Cell> m_paint;
    std::map<Values, std::optional<TestField>> m_tried;
    std::set<Values> m_added;
    std::optional<Diagnostic> m_trouble;
};

} // namespace

std::string statedKeyOf(const Unknown& unknown, int number)
{
    return std::to_string(number) + ' ' + unknown.key();
}

std::string letterOfUnknown(std::size_t index, int number)
{
    return columnName(static_cast<int>(index)) + (number > 1 ? std::to_string(number) : "");
}

Result<ExamModel> modelOf(const Maze& drawing, int number, const RobotTask& task, const Solver& solve,
                          const Progress& progress)
{
    FieldFamily family{drawing, task.border == FieldBorder::Endless};
    family.drawing.marks().start = startOf(drawing);
    if (task.border == FieldBorder::AsSolutionNeeds && solve)
        family.isEndless = !meetsBorder(family.drawing, solve);
    return Fitting(std::move(family), number, task, solve, progress).fit();
}

Maze fieldAsStated(Maze drawing, const RobotTask& task)
{
    if (!task.stretches || task.border != FieldBorder::Endless)
        return drawing;
    drawing.marks().start = startOf(drawing);
    drawing.marks().isEndless = true;
    const Size size = drawing.size();
    for (const Cell corner : cellsOf(drawing.corners())) {
        if (corner.x == 0 || corner.x == size.width)
            drawing.set({corner, Line::Up}, false);
        if (corner.y == 0 || corner.y == size.height)
            drawing.set({corner, Line::Right}, false);
    }
    return drawing;
}

} // namespace gridwright
