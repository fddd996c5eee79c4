#include "ui/editor/tools/toolset.h"

#include "core/support/messages.h"
#include "ui/editor/model/tab_model.h"

#include <map>

namespace gridwright {

QString Tool::release(Board& board, const Pointer& pointer)
{
    drag(board, pointer);
    return stepName();
}

EditCommand::Action atCursor(const std::function<void(Board&, Cell)>& edit)
{
    return [edit](BoardEditor& editor) {
        Q_EMIT editor.tab().cursorUsed();
        editor.edit([&](Board& board) { edit(board, editor.state().cursor); });
    };
}

const Toolset& toolsetOf(Kind kind)
{
    // Each language's toolsets are never freed, because actions point into them.
    static std::map<QString, std::array<Toolset, allKinds.size()>> toolsets;
    if (!toolsets.contains(languageInUse()))
        toolsets.emplace(languageInUse(), std::array{mazeToolset(), rookToolset(), sudokuToolset()});
    return toolsets.at(languageInUse())[static_cast<std::size_t>(kind)];
}

void addSymmetries(Toolset& toolset, const QString& idPrefix, void (*apply)(BoardEditor&, Symmetry))
{
    const auto add = [&](const QString& id, const QString& text, const QKeySequence& key, Symmetry symmetry) {
        toolset.addCommand({.id = idPrefix + id,
                            .text = text,
                            .keys = {key},
                            .run = [apply, symmetry](BoardEditor& editor) { apply(editor, symmetry); },
                            .group = Tools::tr("R&otate and Mirror")});
    };
    add("RotateRight", Tools::tr("Rotate &Right"), Qt::CTRL | Qt::Key_R, Symmetry::RotateRight);
    add("RotateLeft", Tools::tr("Rotate &Left"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, Symmetry::RotateLeft);
    add("MirrorLeftRight", Tools::tr("&Mirror Left to Right"), Qt::CTRL | Qt::Key_M,
        Symmetry::MirrorLeftRight);
    add("MirrorTopBottom", Tools::tr("Mirror &Top to Bottom"), Qt::CTRL | Qt::SHIFT | Qt::Key_M,
        Symmetry::MirrorTopBottom);
}

void addSelectAll(Toolset& toolset, const QString& id, const EditCommand::Action& run)
{
    toolset.addCommand({.id = id,
                        .text = Tools::tr("Select &All"),
                        .keys = {QKeySequence::SelectAll},
                        .run = run,
                        .startsSection = true,
                        .isInEditMenu = true});
}

void addGenerate(Toolset& toolset, const QString& id)
{
    toolset.addCommand({.id = id,
                        .text = Tools::tr("&Generate…"),
                        .keys = {Qt::CTRL | Qt::Key_G},

                        .placement = ButtonPlacement::Toolbar,
                        .icon = "generate",
                        .buttonText = Tools::tr("Generate"),
                        .startsSection = true});
}

} // namespace gridwright
