#pragma once

#include "core/maze/generators/recipe.h"

#include <QString>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace gridwright {

class FormDialog;

/// The fields of a form that say how a maze is generated. The form adds them in this order.
struct RecipeFields {
    /// `noEntrances` names the choice that places none.
    RecipeFields(FormDialog& form, const QString& noEntrances);

    MazeRecipe recipe() const;
    void setRecipe(const MazeRecipe& recipe) const;
    /// Shows the fields that apply. Entrances, grade and contest rules apply only to a whole maze, and the
    /// last only to a rectangle.
    void showFor(bool isGenerated, bool isWhole, bool isRectangle) const;

    FormDialog& dialog;
    QComboBox* algorithm;
    QComboBox* entrances;
    QComboBox* difficulty;
    QSpinBox* loops;
    QCheckBox* contest;
    QSpinBox* seed;
};

} // namespace gridwright
