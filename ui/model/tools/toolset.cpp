#include "ui/model/tools/toolset.h"

#include "ui/model/tab_model.h"

namespace gridwright {

QString Tool::release(Board& board, const Pointer& pointer)
{
    drag(board, pointer);
    return {};
}

EditCommand::Action atCursor(const std::function<void(Board&, Cell)>& edit)
{
    return [edit](BoardEditor& editor) {
        Q_EMIT editor.tab().cursorUsed();
        editor.edit([&](Board& board) { edit(board, editor.state().cursor); });
    };
}

void OverlayInfo::toggleIn(Overlays& overlays) const
{
    overlays.*flag = !(overlays.*flag);
    if (rival && overlays.*flag)
        overlays.*rival = false;
}

} // namespace gridwright
