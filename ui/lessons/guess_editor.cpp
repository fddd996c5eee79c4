#include "ui/lessons/guess_editor.h"

#include "ui/editor/tools/board_editor.h"
#include "ui/editor/tools/stroke.h"
#include "ui/paint/viewport.h"

namespace gridwright {
namespace {

template <class Item>
void toggleMember(std::set<Item>& items, Item item)
{
    if (items.erase(item) == 0)
        items.insert(item);
}

} // namespace

/// A click toggles a cell, or the edge across the nearest line. A drag marks the edges that it follows.
class GuessEditor::MarkingTool : public Tool {
public:
    MarkingTool(GuessEditor* owner, bool marksEdges) : m_owner(*owner), m_marksEdges(marksEdges) {}

    Hover hover(const Board& board, const Pointer& pointer) const override
    {
        const Cell cell = cellAt(pointer.at);
        return sizeOf(board).contains(cell) ? Hover{{.cells = {cell}, .isWholeCell = m_marksEdges}} : Hover{};
    }

    void press(const Board& board, const Pointer& pointer) override
    {
        m_path.emplace(sizeOf(board), pointer.at);
    }
    void cancel() override { m_owner.goTo(m_owner.m_step); }

    void drag(Board& board, const Pointer& pointer) override
    {
        for (const Wall wall : m_marksEdges ? m_path->moveTo(pointer.at) : std::vector<Wall>()) {
            m_hasMoved = true;
            const std::optional<Edge> edge = edgeAcross(std::get<Maze>(board), wall);
            if (edge && pointer.isRightButton)
                m_owner.m_guess.edges.erase({edge->from, edge->to});
            else if (edge)
                m_owner.m_guess.edges.insert({edge->from, edge->to});
        }
    }

    QString release(Board& board, const Pointer& pointer) override
    {
        drag(board, pointer);
        if (m_marksEdges && !m_hasMoved) {
            const std::optional<Wall> wall = nearestWall(std::get<Maze>(board), pointer.at);
            if (const auto edge = wall ? edgeAcross(std::get<Maze>(board), *wall) : std::nullopt)
                toggleMember(m_owner.m_guess.edges, {edge->from, edge->to});
        } else if (!m_marksEdges && sizeOf(board).contains(cellAt(pointer.at))) {
            toggleMember(m_owner.m_guess.cells, cellAt(pointer.at));
        }
        m_owner.commit();
        return {};
    }

private:
    GuessEditor& m_owner;
    bool m_marksEdges;
    std::optional<CellPath> m_path;
    bool m_hasMoved = false;
};

ToolInfo GuessEditor::tool(Exercise::Marks marks)
{
    ToolInfo tool{.make = makerOf<MarkingTool>(this, marks == Exercise::Marks::Edges)};
    if (marks == Exercise::Marks::Edges) {
        tool.help = tr("Click between two cells, drag through them, or hold Shift with the arrow keys.");
        tool.extend = [this](BoardEditor& editor, Cell from) {
            if (const Cell to = editor.state().cursor; std::abs(to.x - from.x) + std::abs(to.y - from.y) == 1)
                toggleMember(m_guess.edges, Link::between(from, to));
            commit();
        };
    } else {
        tool.help = tr("Click a cell, or press Enter on it, to mark it or to take the mark off.");
        tool.activate = [this](BoardEditor& editor) {
            toggleMember(m_guess.cells, editor.state().cursor);
            commit();
        };
    }
    return tool;
}

void GuessEditor::commit()
{
    if (m_guess == m_history[m_step])
        return;
    m_history.resize(++m_step);
    m_history.push_back(m_guess);
    Q_EMIT changed();
}

void GuessEditor::goTo(std::size_t step)
{
    m_step = step;
    m_guess = m_history[step];
    Q_EMIT changed();
}

} // namespace gridwright
