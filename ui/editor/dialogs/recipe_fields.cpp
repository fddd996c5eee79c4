#include "ui/editor/dialogs/recipe_fields.h"

#include "core/support/messages.h"
#include "ui/editor/dialogs/dialogs.h"
#include "ui/editor/dialogs/form_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>
#include <QSpinBox>

namespace gridwright {
namespace {

QStringList titlesOf(const auto& items, const auto& titleOf)
{
    QStringList titles;
    for (const auto& item : items)
        titles << toQString(std::invoke(titleOf, item));
    return titles;
}

} // namespace

RecipeFields::RecipeFields(FormDialog& form, const QString& noEntrances)
    : dialog(form),
      algorithm(
          form.addChoice(Dialogs::tr("&Algorithm:"), titlesOf(mazeGenerators(), &MazeGenerator::title))),
      entrances(form.addChoice(Dialogs::tr("&Entrances:"),
                               titlesOf(usualEntrances, qOverload<Entrances>(describe)))),
      difficulty(form.addChoice(Dialogs::tr("&Difficulty:"),
                                QStringList{Dialogs::tr("any")}
                                    + titlesOf(allDifficulties, qOverload<Difficulty>(describe)))),
      loops(form.addNumber(Dialogs::tr("&Loops:"), 0, 100, 0)),
      contest(form.addCheck(Dialogs::tr("Keep the rules of a &micromouse contest"))),
      seed(form.addSeed())
{
    entrances->setItemText(0, noEntrances);
    loops->setSuffix(Dialogs::tr("% of the walls removed"));
    loops->setSingleStep(5);
    for (const auto& [field, name] : {std::pair<QObject*, const char*>(entrances, "entrances"),
                                      {difficulty, "difficulty"},
                                      {loops, "loops"},
                                      {contest, "contest"},
                                      {seed, "seed"}})
        field->setObjectName(name);
}

MazeRecipe RecipeFields::recipe() const
{
    const bool hasGrade = !difficulty->isHidden() && difficulty->currentIndex() > 0;
    return {&mazeGenerators()[static_cast<std::size_t>(algorithm->currentIndex())], loops->value(),
            entrances->isHidden() ? Entrances::None : static_cast<Entrances>(entrances->currentIndex()),
            hasGrade ? std::optional(static_cast<Difficulty>(difficulty->currentIndex() - 1)) : std::nullopt,
            !contest->isHidden() && contest->isChecked()};
}

void RecipeFields::setRecipe(const MazeRecipe& recipe) const
{
    algorithm->setCurrentIndex(static_cast<int>(recipe.generator - mazeGenerators().data()));
    entrances->setCurrentIndex(static_cast<int>(recipe.entrances));
    difficulty->setCurrentIndex(recipe.difficulty ? static_cast<int>(*recipe.difficulty) + 1 : 0);
    loops->setValue(recipe.loopPercent);
    contest->setChecked(recipe.isForContest);
}

void RecipeFields::showFor(bool isGenerated, bool isWhole, bool isRectangle) const
{
    for (QWidget* field : std::initializer_list<QWidget*>{algorithm, loops, seed,
                                                          dialog.findChild<QPushButton*>("anotherSeed")})
        dialog.showField(field, isGenerated);
    dialog.showField(contest, isGenerated && isWhole && isRectangle);
    dialog.showField(difficulty, isGenerated && isWhole);
    dialog.showField(entrances, isWhole && (contest->isHidden() || !contest->isChecked()));
}

} // namespace gridwright
