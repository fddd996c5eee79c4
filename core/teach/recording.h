#pragma once

#include "core/board.h"
#include "core/grid/annotations.h"
#include "core/grid/timeline.h"
#include "core/sudoku/techniques/deduction.h"

#include <deque>
#include <utility>

namespace gridwright {

/// What is known after a step.
struct Frame {
    Annotations notes;
    /// This is shown in the place of the board while a generator or a solver works on it.
    std::optional<Board> replacement{};
    /// Whether the rays or the conflicts are shown with it, as proof.
    bool showsAnswer = false;

    std::optional<Deduction> hint{};

    std::size_t weight() const { return notes.cells.size() + notes.links.size() + notes.numbers.size(); }
};

struct Step {
    /// The line of the topic's listing, counted from 1, or 0 for none.
    int line = 0;
    Message why;
    /// Each has the form `name = value`, with the listing's names.
    std::vector<std::string> variables{};
};

/// A recorded run of an algorithm. The algorithm reports changes and closes each step; only changes are kept.
class Recording {
public:
    static constexpr std::size_t mostSteps = 20'000;

    /// An algorithm that may take long asks this whether to go on.
    Progress progress;

    const std::vector<Step>& steps() const { return m_steps; }
    Frame frameAt(std::size_t step) const { return m_timeline.stateAt(step); }
    bool isOverfull() const { return m_steps.size() > mostSteps; }

    void paint(Cell cell, NoteStyle style);
    void paint(Link link, NoteStyle style);
    void number(Cell cell, int number);
    void show(Board replacement, std::optional<Deduction> hint = {});
    void showEnds();
    void setWall(Link cells, bool present);
    /// These apply to the current step only.
    void lookAt(Cell cell, std::optional<Direction> heading = {});
    void lookAt(Link link);
    void lookAt(CellRange area);

    void say(int line, Message why, std::vector<std::string> variables = {});

private:
    struct FrameChange {
        std::function<void(Frame&)> applyTo;
    };

    void change(std::function<void(Frame&)> apply);

    std::vector<Step> m_steps;
    Timeline<Frame, FrameChange> m_timeline;
};

/// Formats a variable as `name = 3`.
std::string variable(std::string_view name, int value);
/// Formats a list as `name = [a0, b0, … c4]`. A long list shows its two ends.
std::string variable(std::string_view name, const std::deque<Cell>& cells);

} // namespace gridwright
