#pragma once

namespace gridwright {

class DocumentPage;

void exportPicture(DocumentPage& page);
void printWithPreview(DocumentPage& page);
/// With the overlays that the screen has.
void copyImage(DocumentPage& page);

} // namespace gridwright
