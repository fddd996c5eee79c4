#pragma once

#include "ui/editor/tab_view.h"

namespace gridwright {

void askForWorksheet(TabPage& page);
/// Opens a new book in a tab of its own, or gives the current document a design.
void askForBook(TabView& tabs);

// The page's document must be a book.
void changeDesign(TabPage& page);
void makePageAgain(TabPage& page);
void saveBookAsPdf(TabPage& page);
void printBook(TabPage& page);

} // namespace gridwright
