#pragma once

#include "core/grid/symmetry.h"
#include "ui/model/tools/toolset.h"

#include <QCoreApplication>

namespace gridwright {

/// The translation context of the toolsets.
struct Tools {
    Q_DECLARE_TR_FUNCTIONS(Tools)
};

Toolset mazeToolset();
Toolset rookToolset();
Toolset sudokuToolset();

/// Rotate and Mirror, with ids that start with `idPrefix`.
void addSymmetries(Toolset& toolset, const QString& idPrefix, void (*apply)(BoardEditor&, Symmetry));
/// Generate, on the toolbar and under one key for every kind.
void addGenerate(Toolset& toolset, const QString& id);

} // namespace gridwright
