#include "ui/editor/model/activity.h"

#include "ui/editor/model/tab_model.h"

namespace gridwright {

BoardEditor& Activity::editor() const
{
    return m_tab.documentEditor();
}

const Board& Activity::shownBoard() const
{
    return editor().board();
}

Remark Activity::remark() const
{
    return editor().toolset().remark ? editor().toolset().remark(editor()) : Remark{};
}

Undoable* Activity::history()
{
    return permissions().usesTools ? &editor().document() : nullptr;
}

} // namespace gridwright
