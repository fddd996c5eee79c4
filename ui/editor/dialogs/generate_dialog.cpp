#include "core/maze/entrances.h"
#include "core/maze/shape.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/dialogs/preview_dialog.h"
#include "ui/editor/dialogs/recipe_fields.h"
#include "ui/editor/dialogs/shape_fields.h"
#include "ui/editor/model/tab_model.h"
#include "ui/editor/tools/maze_toolset.h"
#include "ui/paint/masks.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace gridwright {
namespace {

/// The choices of the field Fill, in its order.
enum class Fill { Everything, InsideOutline, OutlineAsShape };

Result<Maze> groundFor(const Maze& before, Fill fill, const Result<Mask>& mask)
{
    if (!mask)
        return failure(mask);
    if (!mask->isNull())
        return shapeOfMask(*mask, before.grid(), before.size());
    const Result<Maze> ground = fill == Fill::OutlineAsShape ? outlinedShape(before) : before;
    return ground && fill == Fill::OutlineAsShape ? joinedShape(*ground) : ground;
}

} // namespace

void generateWalls(BoardEditor& editor, QWidget* parent)
{
    const auto before = std::make_shared<const Maze>(editor.as<Maze>());
    const CellRange area = workingArea(editor);
    const bool isSelection = area != before->cells();
    const TabModel& tab = editor.tab();

    PreviewDialog dialog(isSelection ? Dialogs::tr("Generate in the Selection")
                                     : Dialogs::tr("Generate a Maze"),
                         tab.preferences().theme(), parent);
    QComboBox* fill =
        dialog.addChoice(Dialogs::tr("&Fill:"),
                         {Dialogs::tr("the whole maze"), Dialogs::tr("only the inside of the drawn outline"),
                          Dialogs::tr("the drawn outline, as a shape")});
    fill->setObjectName("fill");
    dialog.showField(fill, !isSelection && !before->tiling());
    QCheckBox* keeps = dialog.addCheck(Dialogs::tr("&Keep the walls and the path that are drawn"));
    keeps->setObjectName("keeps");
    dialog.showField(keeps, !before->tiling());
    ShapeFields shape(dialog, Dialogs::tr("as it is"));
    const RecipeFields fields(dialog, Dialogs::tr("as they are"));
    const bool hasWayIn =
        before->marks().start || !before->marks().goals.empty() || gapsOf(*before).size() == 2;
    fields.setRecipe({.entrances = tab.isInWallsView() && !hasWayIn ? Entrances::Opposite : Entrances::None,
                      .isForContest = before->marks().isForContest});
    dialog.remember("generate/mazeAlgorithm", fields.algorithm);
    // A new shape takes the old entrances away.
    const auto offerEntrances = [&] {
        if (fields.entrances->currentIndex() == 0
            && (shape.isChosen() || Fill(fill->currentIndex()) == Fill::OutlineAsShape))
            fields.entrances->setCurrentIndex(static_cast<int>(Entrances::Opposite));
    };
    QObject::connect(&shape, &ShapeFields::chosen, &shape, offerEntrances);
    QObject::connect(fill, &QComboBox::currentIndexChanged, &shape, offerEntrances);

    dialog.closeUpOn(area);
    if (!tab.hidesAnswer())
        dialog.showRoutes();
    dialog.askAndApply(editor, [&] {
        const auto chosen = static_cast<Fill>(fill->currentIndex());
        const RefillScope scope{isSelection ? std::optional(area) : std::nullopt,
                                chosen == Fill::InsideOutline, keeps->isChecked()};
        shape.setShown(scope.isEverything() && chosen == Fill::Everything && !before->grid().isRound());
        fields.showFor(true, !isSelection && !scope.isInsideOutline,
                       scope.isEverything() && chosen == Fill::Everything && !shape.isChosen()
                           && before->solidCount() == 0 && !before->tiling());
        dialog.showField(fields.difficulty, scope.isEverything());
        MazeRecipe recipe = fields.recipe();
        recipe.scope = scope;
        return [=, mask = shape.isChosen() ? shape.mask() : Mask(),
                seed = fields.seed->value()](const Progress& progress) -> Result<Board> {
            Random random(static_cast<std::uint64_t>(seed));
            const Result<Maze> ground = groundFor(*before, chosen, mask);
            Result<Maze> maze = ground ? makeMaze(*ground, recipe, random, progress) : ground;
            if (maze && (recipe.entrances == Entrances::Opposite || recipe.entrances == Entrances::Corners))
                unmarkEntrances(*maze);
            return maze ? Result<Board>(std::move(*maze)) : failure(maze);
        };
    });
}

} // namespace gridwright
