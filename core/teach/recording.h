#pragma once

#include "core/board.h"
#include "core/grid/annotations.h"

#include <deque>
#include <utility>

namespace gridwright {

/// What is known after a step.
struct Frame {
    Annotations notes;
    /// Shown in the place of the board, while a generator works on it.
    std::optional<Board> replacement{};
    /// Whether the rays or the conflicts are shown with it, as proof.
    bool showsAnswer = false;
};

struct Step {
    /// Of the topic's listing, from 1; 0 for none.
    int line = 0;
    Message why;
    /// Each as `name = value`, in the listing's terms.
    std::vector<std::string> variables{};
};

/// An algorithm's run. A narrator says what changes and then closes the step; only the changes are kept.
class Recording {
public:
    static constexpr std::size_t mostSteps = 20'000;

    const std::vector<Step>& steps() const { return m_steps; }
    Frame frameAt(std::size_t step) const;
    bool isOverfull() const { return m_steps.size() > mostSteps; }

    void paint(Cell cell, NoteStyle brush);
    void paint(Link link, NoteStyle brush);
    void number(Cell cell, int number);
    void show(Maze replacement);
    void showEnds();
    void setWall(Link cells, bool present);
    /// These hold for the one step.
    void lookAt(Cell cell, std::optional<Direction> heading = {});
    void lookAt(Link link);
    void lookAt(CellRange area);

    void say(int line, Message why, std::vector<std::string> variables = {});

private:
    void change(std::function<void(Frame&)> apply);

    std::vector<Step> m_steps;
    /// Each with the number of its step.
    std::vector<std::pair<std::size_t, std::function<void(Frame&)>>> m_changes;
};

/// `name = 3`.
std::string variable(std::string_view name, int value);
/// `name = [a0, b0, … c4]`: a long list shows its two ends.
std::string variable(std::string_view name, const std::deque<Cell>& cells);

} // namespace gridwright
