"""The two libraries that pupils import as `robot`: one of functions, and one of the class `rmap`."""

from collections.abc import Callable

import gridwright_link as _way
from gridwright_link import link as _link


class RobotPathError(_way.Mishap):
    """A move into a wall raises it."""


_link.mishap = RobotPathError


def task(_name: object = None) -> None:
    """The open field stands in for the one that is named."""


def field(width: int = 8, height: int = 6) -> None:
    """The open field stands in for an empty one."""


def move_up() -> None:
    _link.move(_way.UP)


def is_wall_up() -> bool:
    return _link.is_wall(_way.UP)


def is_free_up() -> bool:
    return not is_wall_up()


def move_right() -> None:
    _link.move(_way.RIGHT)


def is_wall_right() -> bool:
    return _link.is_wall(_way.RIGHT)


def is_free_right() -> bool:
    return not is_wall_right()


def move_down() -> None:
    _link.move(_way.DOWN)


def is_wall_down() -> bool:
    return _link.is_wall(_way.DOWN)


def is_free_down() -> bool:
    return not is_wall_down()


def move_left() -> None:
    _link.move(_way.LEFT)


def is_wall_left() -> bool:
    return _link.is_wall(_way.LEFT)


def is_free_left() -> bool:
    return not is_wall_left()


def paint() -> None:
    _link.act("paint")


def is_cell_painted() -> bool:
    return bool(_link.senses.painted)


def is_cell_not_painted() -> bool:
    return not is_cell_painted()


def pol() -> int:
    return _link.senses.radiation


def printn(number: int) -> None:
    _link.tell("result", "printn", str(number))
    _link.act("text", str(number))


class rmap:
    """Its names are those that programs already use."""

    def __init__(self) -> None:
        self.sleep = 0.0
        self._colours: dict[tuple[int, int], str] = {}
        self._texts: dict[tuple[int, int], object] = {}

    def lm(self, _name: object = None, _variant: object = None) -> None:
        """The open field stands in for the one that is named."""

    def start(self, solution: Callable[[], object]) -> None:
        _link.function = ""
        solution()

    def up(self, a: int = 1) -> None:
        _link.move(_way.UP, a)

    def right(self, a: int = 1) -> None:
        _link.move(_way.RIGHT, a)

    def down(self, a: int = 1) -> None:
        _link.move(_way.DOWN, a)

    def left(self, a: int = 1) -> None:
        _link.move(_way.LEFT, a)

    def paint(self, color: str = "green") -> None:
        self._colours[self.getCoords()] = color
        paint()

    def color(self) -> str:
        return self._colours.get(self.getCoords(), "green") if is_cell_painted() else ""

    def label(self) -> str:
        return chr(_link.senses.letter) if _link.senses.letter else ""

    def gettext(self) -> object:
        return self._texts.get(self.getCoords(), self.label())

    def settext(self, text: object) -> None:
        self._texts[self.getCoords()] = text
        _link.act("text", str(text))

    def getCoords(self) -> tuple[int, int]:
        return self.getCoordR(), self.getCoordC()

    def getCoordR(self) -> int:
        return _link.senses.row + 1

    def getCoordC(self) -> int:
        return _link.senses.column + 1

    loadmap = lm
    dn, lt, rt, pt, cl = down, left, right, paint, color
    wallUp = wu = staticmethod(is_wall_up)
    freeUp = fu = staticmethod(is_free_up)
    wallRight = wr = staticmethod(is_wall_right)
    freeRight = fr = staticmethod(is_free_right)
    wallDown = wd = staticmethod(is_wall_down)
    freeDown = fd = staticmethod(is_free_down)
    wallLeft = wl = staticmethod(is_wall_left)
    freeLeft = fl = staticmethod(is_free_left)
