#include "core/grid/limits.h"
#include "core/maze/transform.h"
#include "ui/editor/model/tab_model.h"
#include "ui/editor/tools/maze_toolset.h"
#include "ui/paint/grips.h"

namespace gridwright {

namespace {

/// Adds or removes columns or rows as one side of a maze is dragged.
class ResizeTool : public Tool {
public:
    /// A gesture belongs to `usual`, if that is given, until it leads out of the maze.
    ResizeTool(Direction side, std::unique_ptr<Tool> usual)
        : m_outward(neighbour({}, side)), m_usual(std::move(usual))
    {
    }

    Hover hover(const Board& board, const Pointer& pointer) const override
    {
        if (m_usual)
            return m_usual->hover(board, pointer);
        Hover hover{.shape = m_outward.x != 0 ? Qt::SizeHorCursor : Qt::SizeVerCursor};
        if (m_before)
            hover.hint = Tools::tr("The maze is %1×%2. Esc cancels.")
                             .arg(sizeOf(board).width)
                             .arg(sizeOf(board).height);
        else if (m_outward.x != 0)
            hover.hint = Tools::tr("Drag to add or remove columns.");
        else
            hover.hint = Tools::tr("Drag to add or remove rows.");
        return hover;
    }

    void press(const Board& board, const Pointer& pointer) override
    {
        m_before = std::get<Maze>(board);
        m_pressedAt = pointer.at;
        if (m_usual)
            m_usual->press(board, pointer);
    }

    void drag(Board& board, const Pointer& pointer) override
    {
        const QPointF moved = pointer.at - m_pressedAt;
        const double outward = moved.x() * m_outward.x + moved.y() * m_outward.y;
        const double along = std::abs(moved.x() * m_outward.y + moved.y() * m_outward.x);
        m_hasGoneAlong = m_hasGoneAlong || along > std::max(1.0, 1.5 * outward);
        if (m_usual
            && (m_hasGoneAlong
                || outward < std::max({0.2, 0.7 * along, 4 * tremblePixels / pointer.cellPixels}))) {
            m_usual->drag(board, pointer);
            return;
        }

        const Size old = m_before->size();
        const Size size{
            std::clamp(old.width + qRound(outward) * std::abs(m_outward.x), 1, limits::mazeSide),
            std::clamp(old.height + qRound(outward) * std::abs(m_outward.y), 1, limits::mazeSide)};
        const Cell shift{m_outward.x < 0 ? size.width - old.width : 0,
                         m_outward.y < 0 ? size.height - old.height : 0};
        if (std::exchange(m_usual, nullptr) || size != sizeOf(board))
            board = size == old ? *m_before : resized(*m_before, size, shift);
    }

    QString release(Board& board, const Pointer& pointer) override
    {
        drag(board, pointer);
        return m_usual ? m_usual->release(board, pointer) : Tools::tr("Resize the Maze");
    }

private:
    Cell m_outward;
    std::unique_ptr<Tool> m_usual;
    std::optional<Maze> m_before;
    QPointF m_pressedAt;
    bool m_hasGoneAlong = false;
};

} // namespace

std::unique_ptr<Tool> gripAt(const BoardEditor& editor, const Pointer& pointer)
{
    if (pointer.isRightButton || !editor.tab().showsGrips())
        return nullptr;
    const double reach = 4 / pointer.cellPixels;
    for (const Direction side : {Direction::Right, Direction::Up}) {
        if (gripOf(sizeOf(editor.board()), side, pointer.cellPixels)
                .adjusted(-reach, -reach, reach, reach)
                .contains(pointer.at))
            return std::make_unique<ResizeTool>(side, nullptr);
    }
    return nullptr;
}

std::unique_ptr<Tool> pullingTheBorder(std::unique_ptr<Tool> tool, const BoardEditor& editor,
                                       const Pointer& pointer)
{
    const auto [width, height] = sizeOf(editor.board());
    const std::array distances{std::pair(std::abs(pointer.at.x()), Direction::Left),
                               std::pair(std::abs(pointer.at.x() - width), Direction::Right),
                               std::pair(std::abs(pointer.at.y()), Direction::Down),
                               std::pair(std::abs(pointer.at.y() - height), Direction::Up)};
    const auto [distance, side] = std::ranges::min(distances);
    if (distance > 0.25 || pointer.isRightButton || !editor.tab().showsGrips())
        return tool;
    return std::make_unique<ResizeTool>(side, std::move(tool));
}

} // namespace gridwright
