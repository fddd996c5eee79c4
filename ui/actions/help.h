#pragma once

class QMenuBar;

namespace gridwright {

class DocumentPage;

/// The rule and the tools of the page's board, and the keys of all that the menus offer for it right now.
void showHelp(DocumentPage& page, const QMenuBar& menus);

} // namespace gridwright
