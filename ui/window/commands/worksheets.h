#pragma once

namespace gridwright {

class TabPage;

/// Asks for a worksheet, and then prints it or saves it with its key.
void makeWorksheet(TabPage& page);

} // namespace gridwright
