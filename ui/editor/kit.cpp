#include "ui/editor/kit.h"

#include "ui/document/messages.h"
#include "ui/editor/kits/kits.h"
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

const Kit& kitOf(Kind kind)
{
    // A set for each language, kept for good because actions and desks point into it.
    static std::map<QString, std::array<Kit, allKinds.size()>> kits;
    if (!kits.contains(languageInUse()))
        kits.emplace(languageInUse(), std::array{mazeKit(), rookKit(), sudokuKit()});
    return kits.at(languageInUse())[static_cast<std::size_t>(kind)];
}

} // namespace gridwright
