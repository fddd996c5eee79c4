#pragma once

namespace gridwright {

/// A rotation or a reflection of a board, named as it looks on the screen.
enum class Symmetry { RotateRight, RotateLeft, MirrorLeftRight, MirrorTopBottom };

} // namespace gridwright
