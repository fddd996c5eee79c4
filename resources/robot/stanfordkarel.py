"""The commands of Karel."""

from __future__ import annotations

import sys as _sys

import gridwright_link as _way
from gridwright_link import link as _link

RED = "Red"
BLACK = "Black"
CYAN = "Cyan"
DARK_GRAY = "Dark Gray"
GRAY = "Gray"
GREEN = "Green"
LIGHT_GRAY = "Light Gray"
MAGENTA = "Magenta"
ORANGE = "Orange"
PINK = "Pink"
WHITE = "White"
BLUE = "Blue"
YELLOW = "Yellow"
BLANK = ""
_COLOURS = (
    RED,
    BLACK,
    CYAN,
    DARK_GRAY,
    GRAY,
    GREEN,
    LIGHT_GRAY,
    MAGENTA,
    ORANGE,
    PINK,
    WHITE,
    BLUE,
    YELLOW,
    BLANK,
)


class KarelException(_way.Mishap):
    """A wall, a missing beeper or a wrong colour raises it."""


def run_karel_program(world_file: str = "") -> None:
    """The open field stands in for the world that is named."""
    name, _link.function, _link.fallback = _link.function, "", None
    getattr(_sys.modules["__main__"], name or "main")()


def _run_if_forgotten() -> None:
    has_acted = _link.actions > 1 or _link.has_printed
    if _link.function or (hasattr(_sys.modules["__main__"], "main") and not has_acted):
        run_karel_program()


def move() -> None:
    _link.move(_link.senses.heading)


def turn_left() -> None:
    _link.act("turn")


def put_beeper() -> None:
    if no_beepers_in_bag():
        _link.refuse("beeper 1", "Karel's bag is empty")
    _link.act("beeper 1")


def pick_beeper() -> None:
    if no_beepers_present():
        _link.refuse("beeper -1", "there is no beeper here")
    _link.act("beeper -1")


def paint_corner(color: str | None) -> None:
    if color is not None and color not in _COLOURS:
        raise KarelException(f"{color!r} is not a colour that Karel knows")
    _link.act("colour", color or BLANK)


def corner_color_is(color: str | None) -> bool:
    return _link.colour == (color or BLANK)


def front_is_blocked() -> bool:
    return _link.is_wall(_link.senses.heading)


def front_is_clear() -> bool:
    return not front_is_blocked()


def right_is_blocked() -> bool:
    return _link.is_wall(_link.senses.heading + 1)


def right_is_clear() -> bool:
    return not right_is_blocked()


def left_is_blocked() -> bool:
    return _link.is_wall(_link.senses.heading - 1)


def left_is_clear() -> bool:
    return not left_is_blocked()


def beepers_present() -> bool:
    return _link.senses.beepers > 0


def no_beepers_present() -> bool:
    return not beepers_present()


def beepers_in_bag() -> bool:
    return _link.senses.bag != 0


def no_beepers_in_bag() -> bool:
    return not beepers_in_bag()


def facing_north() -> bool:
    return _link.senses.heading == _way.UP


def not_facing_north() -> bool:
    return not facing_north()


def facing_east() -> bool:
    return _link.senses.heading == _way.RIGHT


def not_facing_east() -> bool:
    return not facing_east()


def facing_south() -> bool:
    return _link.senses.heading == _way.DOWN


def not_facing_south() -> bool:
    return not facing_south()


def facing_west() -> bool:
    return _link.senses.heading == _way.LEFT


def not_facing_west() -> bool:
    return not facing_west()


_link.tell("karel")
_link.mishap = KarelException
_link.fallback = _run_if_forgotten
