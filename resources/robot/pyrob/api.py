"""The commands of pyrob."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import gridwright_link as _way
from gridwright_link import link as _link

_tasks: dict[str, Callable[[], object]] = {}


class RobotCrashed(_way.Mishap):
    """A move into a wall raises it."""


_link.mishap = RobotCrashed


def task(solution: Callable[[], object] | None = None, **_options: object) -> Any:
    if solution is None:
        return task
    _tasks[solution.__name__] = solution
    _link.fallback = run_tasks
    return solution


def run_tasks(*_arguments: object, **_options: object) -> None:
    """There is one field, so only one task runs: the one that is asked for, or else the first."""
    name, _link.function, _link.fallback = _link.function, "", None
    # An imported file may bring tasks of its own.
    own = [key for key, solution in _tasks.items() if solution.__module__ == "__main__"]
    if _tasks:
        _tasks[name or next(iter(own or _tasks))]()


def _move(way: int, cells: int) -> None:
    if cells <= 0:
        raise AssertionError("the number of cells must be above 0")
    _link.move(way, cells)


def move_up(n: int = 1) -> None:
    _move(_way.UP, n)


def wall_is_above() -> bool:
    return _link.is_wall(_way.UP)


def move_right(n: int = 1) -> None:
    _move(_way.RIGHT, n)


def wall_is_on_the_right() -> bool:
    return _link.is_wall(_way.RIGHT)


def move_down(n: int = 1) -> None:
    _move(_way.DOWN, n)


def wall_is_beneath() -> bool:
    return _link.is_wall(_way.DOWN)


def move_left(n: int = 1) -> None:
    _move(_way.LEFT, n)


def wall_is_on_the_left() -> bool:
    return _link.is_wall(_way.LEFT)


def fill_cell() -> None:
    _link.act("paint")


def cell_is_filled() -> bool:
    return bool(_link.senses.painted)


def mov(register: str, value: object) -> None:
    _link.tell("result", str(register), str(value))
    print(f"{register} = {value}")
