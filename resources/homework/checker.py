#!/usr/bin/env python3
"""Compares a program's output with the answer. Edges may come in any order and either direction."""

from __future__ import annotations

import re
import sys

# The exit codes for a right, a wrong and an unreadable answer, and for a fault of the tests.
EXIT_CODES = {"polygon": (0, 1, 2, 3), "ejudge": (0, 5, 4, 6), "kattis": (42, 43, 43, 1)}
JUDGE = "polygon"
KIND = "maze"

COUNTS = r"(?:^|[:=?>]\s*)(-?[0-9]{1,9})(?:\.0|\.)?$", r"^[^0-9]*?(-?[0-9]{1,9})[^0-9]*$"
TRUTHS = (
    r"(?:^|[:=?>]\s*)(true|false)[.!]?$",
    r"^(1|0|yes|no|да|нет)[.!]?$",
    r"^(?!(?:.*\b(?:true|false)\b){2}).*\b(true|false)\b",
)
CELL = r"\b([a-z]{1,2})([0-9]{1,9})\b|(?:(?<![\w)\]-])-)?\b[0-9]{1,9}\b"
LABEL = r"^[0-9]+[.):]\s|^[^\W\d_].*(?:[:=?]|(?<![-<])>)"


def last_capture(lines: list[str], patterns: tuple[str, ...]) -> str:
    """A line that ends as a prompt does holds no answer."""
    for pattern in patterns:
        for line in reversed(lines):
            match = re.search(pattern, line, re.IGNORECASE)
            if match and line[-1] not in ":?>":
                return match.group(1).lower()
    raise ValueError("there is no answer in the output")


def with_lists_joined(lines: list[str]) -> list[str]:
    joined: list[list[str]] = []
    depth = 0
    for line in lines:
        if depth == 0:
            joined.append([])
        joined[-1].append(line)
        depth = max(0, depth + sum(map(line.count, "[{")) - sum(map(line.count, "]}")))
    return [" ".join(parts) for parts in joined]


def bare_numbers_in(text: str) -> list[int] | None:
    """The coordinates in a text that has only cells and punctuation."""
    text = re.sub(r"[A-Za-z_][A-Za-z0-9_.]{0,99}(?=[(\[=])", "", text).strip()
    if re.fullmatch(r"\[\s*\]|\{\s*\}|\(\s*\)", text):
        return []
    if re.search(r"""[^\s()\[\]{},;<>=|'"–—→↔-]""", re.sub(CELL, "", text)):
        return None
    numbers = []
    for match in re.finditer(CELL, text):
        letters, row = match.groups()
        if letters:
            column = sum((ord(letter) - 96) * 26**place for place, letter in enumerate(reversed(letters)))
            numbers += [column - 1, int(row)]
        else:
            numbers.append(int(match.group()))
    return numbers if numbers and len(numbers) % 4 == 0 else None


def edges_in(lines: list[str]) -> list[list[tuple[int, int]]]:
    """They are on the last run of lines that hold nothing else."""
    numbers: list[int] = []
    for line in reversed(with_lists_joined(lines)):
        found = bare_numbers_in(line)
        if found is None:
            found = bare_numbers_in(re.sub(LABEL, "", line))
        if found == [] or (found is None and numbers):
            break
        numbers += found or []
        if found and re.search(r"[\[{]\s*[(\[]\s*[(\[]", line):
            break
    cells = list(zip(numbers[::2], numbers[1::2]))
    return sorted(sorted(pair) for pair in zip(cells[::2], cells[1::2]))


def answer_in(output: str, kind: str) -> object:
    lines = [line.strip() for line in re.sub(r"\x1b\[[0-9;]*[A-Za-z]", "", output).split("\n")]
    lines = [line for line in lines if line]
    if kind == "maze":
        return edges_in(lines)
    if kind == "rook":
        return int(last_capture(lines, COUNTS))
    return last_capture(lines, TRUTHS) in ("true", "1", "yes", "да")


def is_right(output: str, answer: str, kind: str) -> bool:
    return answer_in(output, kind) == answer_in(answer, kind)


def read(path: str) -> str:
    with open(path, encoding="utf-8", errors="replace") as file:
        return file.read()


def main() -> int:
    right, wrong, unreadable, broken = EXIT_CODES[JUDGE]
    try:
        if JUDGE == "kattis":
            output, answer = sys.stdin.buffer.read().decode(errors="replace"), read(sys.argv[2])
        else:
            output, answer = read(sys.argv[2]), read(sys.argv[3])
        return right if is_right(output, answer, KIND) else wrong
    except ValueError as error:
        print(error, file=sys.stderr)
        return unreadable
    except (OSError, IndexError) as error:
        print(error, file=sys.stderr)
        return broken


if __name__ == "__main__":
    sys.exit(main())
