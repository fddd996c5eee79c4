"""Plays Gridwright's robot for a Python program on one field. Cells are (x, y) from the bottom left."""

from __future__ import annotations

import os
import subprocess
import sys
from typing import Any

RUNNER = os.path.join(os.path.dirname(os.path.abspath(__file__)), "gridwright_runner.py")
MOST_STEPS = 1_000_000
STEPS = (0, 1), (1, 0), (0, -1), (-1, 0)
FURTHEST = 2000

Cell = tuple[int, int]


def cells_in(numbers: list[int]) -> set[Cell]:
    return set(zip(numbers[::2], numbers[1::2]))


def floors_in(floors: list[dict[str, Any]]) -> dict[Cell, dict[str, Any]]:
    return {(floor["x"], floor["y"]): dict(floor) for floor in floors}


class Robot:
    def __init__(self, test: dict[str, Any]) -> None:
        self.test = test
        self.walls = cells_in(test["walls"])
        self.floors = floors_in(test["floors"])
        self.x, self.y = test["start"]
        self.heading, self.bag = test["heading"], test["bag"]
        self.results: dict[str, str] = {}

    @property
    def floor(self) -> dict[str, Any]:
        return self.floors.setdefault((self.x, self.y), {})

    def is_blocked(self, way: int) -> bool:
        """A wall is named by its middle, in half cells."""
        across, up = STEPS[way]
        is_inside = 0 <= self.x + across < self.test["width"] and 0 <= self.y + up < self.test["height"]
        has_wall = (2 * self.x + 1 + across, 2 * self.y + 1 + up) in self.walls
        return has_wall or not (is_inside or self.test["endless"])

    def act(self, word: str, argument: str) -> str:
        """Returns the name of the fault, if the action cannot be done."""
        if word == "move":
            if self.is_blocked(int(argument) % 4):
                return "wall"
            across, up = STEPS[int(argument) % 4]
            self.x, self.y = self.x + across, self.y + up
            if max(-self.x, -self.y, self.x - self.test["width"], self.y - self.test["height"]) > FURTHEST:
                return "slow"
        elif word == "turn":
            self.heading = (self.heading - 1) % 4
        elif word == "paint":
            self.floor["painted"] = True
        elif word == "result":
            name, _, value = (bytes.fromhex(part).decode() for part in argument.partition(" "))
            earlier = self.results.get(name, "") if name == "printn" else ""
            self.results[name] = f"{earlier} {value}" if earlier else value
        elif word == "colour":
            self.floor["colour"] = bytes.fromhex(argument).decode().lower()
        elif word == "beeper":
            if (self.bag if int(argument) > 0 else self.floor.get("beepers", 0)) == 0:
                return "beeper"
            self.floor["beepers"] = self.floor.get("beepers", 0) + int(argument)
            self.bag -= int(argument) if self.bag >= 0 else 0
        return ""

    def senses(self) -> str:
        known = {
            "walls": sum(self.is_blocked(way) << way for way in range(4)),
            "heading": self.heading,
            "bag": self.bag,
            "column": self.x,
            "row": self.test["height"] - 1 - self.y,
            "letter": self.floor.get("upper") or self.floor.get("lower", 0),
            **self.floor,
        }
        names = "walls heading painted beepers bag column row radiation letter dot".split()
        return " ".join([*(str(int(known.get(name, 0))) for name in names), known.get("colour", "")])

    def wrong_cells(self) -> list[str]:
        wrong = cells_in(self.test["painted"]) ^ {
            at for at, floor in self.floors.items() if floor.get("painted")
        }
        if "floors after" in self.test:
            wanted = floors_in(self.test["floors after"])
            for at in wanted.keys() | self.floors.keys():
                for name in "beepers", "colour":
                    if (wanted.get(at, {}).get(name) or 0) != (self.floors.get(at, {}).get(name) or 0):
                        wrong.add(at)
        return [f"({x + 1}, {self.test['height'] - y})" for x, y in sorted(wrong)[:20]]


def converse(robot: Robot, program: subprocess.Popen[str], words: dict[str, str]) -> str:
    assert program.stdin and program.stdout
    for request in program.stdout:
        line, word, argument = request.rstrip("\n").split(" ", 2)
        fault = words["slow"] if word == "limit" else words.get(robot.act(word, argument.strip()), "")
        if fault or word in ("error", "slip"):
            return f"{words['line']} {line}: {fault or bytes.fromhex(argument).decode()}"
        if word in ("look", "move", "turn", "paint", "colour", "beeper", "text", "read"):
            print("" if word == "read" else robot.senses(), file=program.stdin, flush=True)
    return ""


def fault_on(test: dict[str, Any], path: str, homework: dict[str, Any]) -> str:
    words = homework["words"]
    robot = Robot(test)
    command = [sys.executable, "-IB", "-Xutf8", RUNNER, path, str(MOST_STEPS), "0", ""]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as program:
        fault = converse(robot, program, words)
        program.kill()
    if not fault and robot.wrong_cells():
        fault = f"{words['cells']} {', '.join(robot.wrong_cells())}"
    if not fault and test["ends"] and (robot.x, robot.y) not in cells_in(test["ends"]):
        fault = words["end"]
    if not fault and test["last heading"] not in (None, robot.heading):
        fault = words["heading"]
    for name, wanted in test["results"].items():
        if not fault and robot.results.get(name) != wanted:
            fault = f"{name}\n{words['expected']} {wanted}\n{words['got']} {robot.results.get(name, '')}"
    return f"{test['picture']}{fault}" if fault else ""
