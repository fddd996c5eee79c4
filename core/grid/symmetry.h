#pragma once

namespace gridwright {

/// As a person sees it on the screen.
enum class Symmetry { RotateRight, RotateLeft, MirrorLeftRight, MirrorTopBottom };

} // namespace gridwright
