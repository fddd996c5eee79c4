#pragma once

#include "core/analysis.h"
#include "core/exercise/judgement.h"
#include "core/text/output.h"

#include <QStringList>

namespace gridwright {

// Each of these writes the JSON object of one command, without a line end.

/// The sorted names of the techniques that hints use to finish a puzzle; no value unless it has exactly one
/// solution.
std::optional<QStringList> techniquesFor(const Sudoku& puzzle);

void writeAnswerJson(const Board& board, Output& out);
/// `withRules` adds the contest rules that a maze breaks.
void writeAnalysisJson(const Board& board, const Analysis& analysis, bool withRules, bool withTechniques,
                       Output& out);
void writeJudgementJson(const Judgement& judgement, Kind kind, Output& out);
void writeDifferenceJson(const Maze& before, const Maze& after, Output& out);

/// The passages of one row that only `other` has, in the order of the answer.
std::vector<Edge> openedEdgesOfRow(const Maze& one, const Maze& other, int y);

} // namespace gridwright
