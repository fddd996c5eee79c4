#pragma once

#include "core/formats/format.h"

class QMimeData;

namespace gridwright {

class DocumentPage;
class Workspace;

void copyText(DocumentPage& page, const Format& format, const Layout& layout = {});
void copyAnswer(DocumentPage& page);
/// As a piece for Gridwright, and as strings for other programs. There must be a selection.
void copySelection(DocumentPage& page);
void cutSelection(DocumentPage& page);
/// The picture of a review, and its sentences as text. There must be a review.
void copyFindings(DocumentPage& page);

bool canReceive(const QMimeData& data);
/// Opens the files that were pasted or dropped, floats a piece on a maze, or else replaces the board by the
/// text.
void receive(Workspace& workspace, const QMimeData& data);

} // namespace gridwright
