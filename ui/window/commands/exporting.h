#pragma once

namespace gridwright {

class TabPage;

// Each takes the board that is on the screen, so none can give a hidden answer away.

void exportPicture(TabPage& page);
void printWithPreview(TabPage& page);
void copyImage(TabPage& page);

} // namespace gridwright
