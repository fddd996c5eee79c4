"""Plays Gridwright's robot for a Python program on one field. Cells are (column, row), with row 0 on top."""

from __future__ import annotations

import os
import subprocess
import sys
from typing import Any

RUNNER = os.path.join(os.path.dirname(os.path.abspath(__file__)), "gridwright_runner.py")
MOST_STEPS = 1_000_000
STEPS = (0, -1), (1, 0), (0, 1), (-1, 0)


class Robot:
    def __init__(self, test: dict[str, Any]) -> None:
        self.cells = [[dict(cell) for cell in row] for row in test["cells"]]
        self.column, self.row = test["start"]
        self.heading, self.bag = test["heading"], test["bag"]
        self.results: dict[str, str] = {}

    @property
    def cell(self) -> dict[str, Any]:
        cell: dict[str, Any] = self.cells[self.row][self.column]
        return cell

    def act(self, word: str, argument: str) -> str:
        """Returns the name of the fault, if the action cannot be done."""
        if word == "move":
            if self.cell["walls"] >> int(argument) % 4 & 1:
                return "wall"
            across, down = STEPS[int(argument) % 4]
            self.column, self.row = self.column + across, self.row + down
        elif word == "turn":
            self.heading = (self.heading - 1) % 4
        elif word == "paint":
            self.cell["painted"] = 1
        elif word == "result":
            name, _, value = (bytes.fromhex(part).decode() for part in argument.partition(" "))
            earlier = self.results.get(name, "") if name == "printn" else ""
            self.results[name] = f"{earlier} {value}" if earlier else value
        elif word == "colour":
            self.cell["colour"] = bytes.fromhex(argument).decode().lower()
        elif word == "beeper":
            if (self.bag if int(argument) > 0 else self.cell.get("beepers", 0)) == 0:
                return "beeper"
            self.cell["beepers"] = self.cell.get("beepers", 0) + int(argument)
            self.bag -= int(argument) if self.bag >= 0 else 0
        return ""

    def senses(self) -> str:
        known = {
            "heading": self.heading,
            "bag": self.bag,
            "column": self.column,
            "row": self.row,
            **self.cell,
        }
        names = "walls heading painted beepers bag column row radiation letter dot".split()
        return " ".join([*(str(known.get(name, 0)) for name in names), known.get("colour", "")])

    def wrong_cells(self) -> list[str]:
        return [
            f"({column + 1}, {row + 1})"
            for row, cells in enumerate(self.cells)
            for column, cell in enumerate(cells)
            if any((cell.get(name) or 0) != (wanted or 0) for name, wanted in cell["wanted"].items())
        ]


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
    if not fault and test["ends"] and [robot.column, robot.row] not in test["ends"]:
        fault = words["end"]
    if not fault and test["last heading"] not in (None, robot.heading):
        fault = words["heading"]
    for name, wanted in test["results"].items():
        if not fault and robot.results.get(name) != wanted:
            fault = f"{name}\n{words['expected']} {wanted}\n{words['got']} {robot.results.get(name, '')}"
    return f"{test['picture']}{fault}" if fault else ""
