"""The conversation with Gridwright, which holds the robot. core/robot/python_protocol.h has its rules."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import NamedTuple, NoReturn

UP, RIGHT, DOWN, LEFT = range(4)


class Senses(NamedTuple):
    """All that the robot knows where it stands."""

    walls: int
    heading: int
    painted: int
    beepers: int
    bag: int
    column: int
    row: int
    radiation: int
    letter: int
    dot: int


class Mishap(Exception):
    """An action that cannot be done. If nothing catches it, the action is done and ends the run."""

    action = ""


class Link:
    """Talks on copies of the standard streams, so that nothing the program does disturbs it."""

    def __init__(self) -> None:
        self.line = 0
        self.actions = 0
        self.has_printed = False
        self.colour = ""
        # The function that the command line names, and the one that runs if the program starts none.
        self.function = ""
        self.fallback: Callable[[], object] | None = None
        # Each library raises an exception of its own.
        self.mishap = Mishap
        self._requests = os.fdopen(os.dup(1), "w", encoding="ascii")
        self._replies = os.fdopen(os.dup(0), encoding="ascii")
        os.dup2(2, 1)
        self.senses = self.act("look")

    def tell(self, word: str, *texts: str) -> None:
        coded = " ".join(text.encode(errors="replace").hex() for text in texts)
        self.has_printed |= word == "print"
        self._requests.write(f"{self.line} {word} {coded}\n")

    def flush(self) -> None:
        self._requests.flush()

    def ask(self, word: str, *texts: str) -> str:
        self.tell(word, *texts)
        self.flush()
        return self._replies.readline().rstrip("\n")

    def act(self, word: str, *texts: str) -> Senses:
        self.actions += 1
        *numbers, self.colour = self.ask(word, *texts).split(" ", len(Senses._fields))
        self.senses = Senses(*map(int, numbers))
        return self.senses

    def refuse(self, action: str, why: str) -> NoReturn:
        error = self.mishap(why)
        error.action = action
        raise error

    def move(self, way: int, cells: int = 1) -> None:
        for _ in range(cells):
            if self.is_wall(way):
                self.refuse(f"move {way}", "the robot has hit a wall")
            self.act(f"move {way}")

    def is_wall(self, way: int) -> bool:
        return bool(self.senses.walls >> way % 4 & 1)


link = Link()
