"""Runs a solution of an exercise on one board."""

from __future__ import annotations

import contextlib
import json
import os
import subprocess
import sys
import tempfile
from typing import Any

from checker import is_right

HARNESS = os.path.join(os.path.dirname(os.path.abspath(__file__)), "harness.py")
MOST_SECONDS = 5


def output_of(command: list[str], text: str) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        ended = subprocess.run(
            command, input=text.encode(), capture_output=True, cwd=scratch, timeout=MOST_SECONDS
        )
    return ended.stdout.decode(errors="replace")


def answer_of(path: str, board: str, kind: str) -> tuple[str, str]:
    """Returns the answer, and the error if there was one."""
    if path.endswith(".java"):
        return output_of(["java", path], board), ""
    if not path.endswith(".py"):
        return output_of([path], board), ""
    for calls in True, False:
        request = json.dumps({"input": board, "calls": calls}) + "\n"
        lines = output_of([sys.executable, "-IB", "-Xutf8", HARNESS, path, kind, ""], request).splitlines()
        reply = json.loads(lines[1].split("\t")[0]) if len(lines) > 1 else {}
        if "problem" not in reply or "error" in reply:
            break
    return reply.get("answer" if calls else "printed", ""), reply.get("error", "")


def fault_on(test: dict[str, str], path: str, homework: dict[str, Any]) -> str:
    words = homework["words"]
    try:
        got, error = answer_of(path, test["input"], homework["kind"])
    except subprocess.TimeoutExpired:
        got, error = "", words["slow"]
    except OSError as problem:
        got, error = "", f"{words['compile']}\n{problem}"
    with contextlib.suppress(ValueError):
        if not error and is_right(got, test["answer"], homework["kind"]):
            return ""
    return f"{test['input']}{words['expected']} {test['answer']}\n{error or words['got'] + ' ' + got.strip()}"
