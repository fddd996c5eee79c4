#include "core/grid/annotations.h"
#include "ui/paint/painters.h"

namespace gridwright {

void paintBreaches(Canvas& canvas, const std::vector<Breach>& breaches)
{
    const Viewport& view = canvas.view;
    const QColor colour = canvas.theme.trouble;
    const double width = std::min(canvas.scaled(0.08, 2), 8.0);
    for (const Breach& breach : breaches) {
        for (const Cell post : breach.posts)
            canvas.circle(view.cornerOf(post), canvas.scaled(0.16, 3), Qt::transparent, colour, width);
        for (const Wall wall : breach.walls) {
            const QLineF line(view.cornerOf(wall.corner), view.cornerOf(wall.end()));
            canvas.line(line, 3 * width, translucent(colour, 0.35F));
            canvas.cross(line.center(), canvas.scaled(0.14, 3), width * 0.8, colour);
        }
        for (std::size_t i = 0; i < breach.cells.size(); ++i) {
            if (breach.rule != ContestRule::WallFollower)
                canvas.cross(view.centreOf(breach.cells[i]), canvas.scaled(0.2, 3), width, colour);
            // The follower goes most ways twice, and dots that start at the same end do not blur each other.
            else if (i > 0) {
                const Link step = Link::between(breach.cells[i - 1], breach.cells[i]);
                canvas.line({view.centreOf(step.from), view.centreOf(step.to)}, width, colour, true);
            }
        }
    }
}

} // namespace gridwright
