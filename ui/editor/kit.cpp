#include "ui/editor/kit.h"

#include "ui/editor/workbench.h"

namespace gridwright {

EditCommand::Action atCursor(const std::function<void(Board&, Cell)>& edit)
{
    return [edit](Workbench& bench) {
        Q_EMIT bench.cursorUsed();
        bench.edit([&](Board& board) { edit(board, bench.desk().cursor); });
    };
}

void OverlayInfo::toggleIn(Overlays& overlays) const
{
    overlays.*flag = !(overlays.*flag);
    if (rival && overlays.*flag)
        overlays.*rival = false;
}

const EditCommand& Kit::command(const QString& id) const
{
    return *std::ranges::find(commands, id, &EditCommand::id);
}

} // namespace gridwright
