#pragma once

namespace gridwright {

class TabPage;

/// Shows the unknowns of the page's robot task on its current field, and stores what the teacher states. It
/// returns false if they cancel.
bool stateUnknowns(TabPage& page);
/// The same, but only for a teacher's task whose drawing has not been confirmed yet.
bool confirmUnknownsOnce(TabPage& page);

} // namespace gridwright
