#include "ui/editor/toolset.h"

#include "ui/editor/board_editor.h"

namespace gridwright {

EditCommand::Action atCursor(const std::function<void(Board&, Cell)>& edit)
{
    return [edit](BoardEditor& editor) {
        Q_EMIT editor.cursorUsed();
        editor.edit([&](Board& board) { edit(board, editor.state().cursor); });
    };
}

void OverlayInfo::toggleIn(Overlays& overlays) const
{
    overlays.*flag = !(overlays.*flag);
    if (rival && overlays.*flag)
        overlays.*rival = false;
}

const EditCommand& Toolset::command(const QString& id) const
{
    return *std::ranges::find(commands, id, &EditCommand::id);
}

} // namespace gridwright
