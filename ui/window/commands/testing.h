#pragma once

namespace gridwright {

class TabView;

/// Both test for the current tab's exercise, on its document's boards as well as the built-in ones.
void testProgram(TabView& tabs);
void testFolder(TabView& tabs);
void exportVerdicts(TabView& tabs);

} // namespace gridwright
