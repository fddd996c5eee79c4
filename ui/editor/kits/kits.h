#pragma once

#include "core/grid/symmetry.h"
#include "ui/editor/kit.h"

#include <QCoreApplication>

namespace gridwright {

/// The translation context of the kits.
struct Kits {
    Q_DECLARE_TR_FUNCTIONS(Kits)
};

Kit mazeKit();
Kit rookKit();
Kit sudokuKit();

/// Rotate and Mirror, with ids that start with `idPrefix`.
void addSymmetries(Kit& kit, const QString& idPrefix, void (*apply)(Workbench&, Symmetry));
/// Generate, on the toolbar and under one key for every kind.
void addGenerate(Kit& kit, const QString& id, void (*generate)(Workbench&));

} // namespace gridwright
