"""Tries your solution on the homework's tests: python check.py [solution.py, or a compiled program]."""

from __future__ import annotations

import importlib
import json
import os
import sys

HERE = os.path.dirname(os.path.abspath(__file__))


def main() -> int:
    sys.dont_write_bytecode = True
    sys.path.insert(0, os.path.join(HERE, "selfcheck"))
    path = os.path.abspath(sys.argv[1] if len(sys.argv) > 1 else os.path.join(HERE, "solution.py"))
    # Where a homework has several tasks, solution-2.py goes with tests-2.json.
    all_tests = sorted(name for name in os.listdir(sys.path[0]) if name.endswith(".json"))
    own = "tests-" + os.path.splitext(path)[0].rpartition("-")[2] + ".json"
    with open(os.path.join(sys.path[0], own if own in all_tests else all_tests[0]), encoding="utf-8") as file:
        homework = json.load(file)
    words = homework["words"]
    if len(all_tests) > 1 and own not in all_tests:
        print("python check.py solution-1.py")
        return 2
    if not os.path.isfile(path):
        print(words["missing"], path)
        return 2
    trial = importlib.import_module("robot_trial" if homework["kind"] == "robot" else "exercise_trial")
    for number, test in enumerate(homework["tests"], 1):
        fault = trial.fault_on(test, path, homework)
        if fault:
            print(words["failed"], f"{number} / {len(homework['tests'])}")
            print(fault)
            return 1
    print(words["passed"])
    return 0


if __name__ == "__main__":
    sys.exit(main())
