#include "core/book/paper.h"

#include <algorithm>

namespace gridwright {

Status checkPaper(const Paper& paper)
{
    constexpr double leastRoom = 40;
    if (std::min(paper.width, paper.height) < Paper::leastSide
        || std::max(paper.width, paper.height) > Paper::mostSide)
        return failure(Message::tr("each side of the paper must have %1 to %2 mm")
                           .arg(Paper::leastSide)
                           .arg(Paper::mostSide));
    if (std::min(paper.margin, paper.gutter) < 0
        || std::min(paper.width - paper.gutter, paper.height) - 2 * paper.margin < leastRoom)
        return failure(Message::tr("the margins leave no room on this paper"));
    return {};
}

} // namespace gridwright
