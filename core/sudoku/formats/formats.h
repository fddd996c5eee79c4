#pragma once

#include "core/sudoku/grid.h"
#include "core/text/heading.h"
#include "core/text/output.h"
#include "core/text/sample.h"
#include "core/text/source.h"

// The formats that hold only sudokus. docs/en/formats.md describes them.
namespace gridwright {

Fit recogniseLine(const Sample& sample);
Status readLine(Source& source, const Sink<Sudoku>& sink);
Status writeLine(const Sudoku& sudoku, const Layout& layout, Output& out);

Fit recogniseGrid(const Sample& sample);
Status readGrid(Source& source, const Sink<Sudoku>& sink);
Status writeGrid(const Sudoku& sudoku, const Layout& layout, Output& out);

Fit recogniseCandidates(const Sample& sample);
Status readCandidates(Source& source, const Sink<Sudoku>& sink);
Status writeCandidates(const Sudoku& sudoku, const Layout& layout, Output& out);

} // namespace gridwright
