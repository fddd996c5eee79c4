"""Runs a pupil's program on Gridwright's robot: runner PROGRAM MOST_STEPS TRACES FUNCTION."""

import io
import os
import reprlib
import sys
import time
import traceback
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, NoReturn, TextIO, cast

# Our modules come before the program's folder, where a copy of the real library may lie.
sys.path[:0] = [os.path.dirname(__file__), os.path.dirname(sys.argv[1])]

import robot  # noqa: E402
from gridwright_link import Mishap, link  # noqa: E402

PATH = sys.argv[1]
SHOWN_TYPES = (bool, int, float, str, list, tuple, dict, set)


class Console(io.TextIOBase):
    """Stands in for the standard input and output."""

    def write(self, text: str) -> int:
        link.tell("print", text)
        link.flush()
        return len(text)

    def readline(self, _size: int = -1, /) -> str:  # type: ignore[override]
        return bytes.fromhex(link.ask("read")).decode(errors="replace")


def leave(word: str, *texts: str) -> NoReturn:
    """Ends at once, so that no handler of the program's can go on."""
    link.tell(word, *texts)
    link.flush()
    os._exit(0)


class Tracer:
    """Counts the program's lines, and reports them with their variables if the run is to be shown."""

    def __init__(self, most_steps: int, reports: bool) -> None:
        self.steps_left = most_steps
        self.reports = reports
        self.shown: dict[FrameType, dict[str, str]] = {}

    def enter(self, frame: FrameType, _event: str, _argument: object) -> Any:
        if frame.f_code.co_filename != PATH:
            return None
        if self.reports and frame.f_code.co_name != "<module>":
            link.tell("call")
        return self.follow

    def follow(self, frame: FrameType, event: str, _argument: object) -> Any:
        if event == "line":
            link.line = frame.f_lineno
            self.steps_left -= 1
            if self.steps_left < 0:
                leave("limit")
            if self.reports:
                self.report_variables(frame)
                link.tell("step")
        elif event == "return" and self.reports:
            self.report_variables(frame)
            del self.shown[frame]
            if frame.f_code.co_name != "<module>":
                link.tell("return")
        return self.follow

    def report_variables(self, frame: FrameType) -> None:
        shown = self.shown.setdefault(frame, {})
        for name, value in list(frame.f_locals.items()):
            # Names in capitals are the libraries' constants.
            is_constant = len(name) > 1 and name.isupper()
            if type(value) in SHOWN_TYPES and name[0] not in "_." and not is_constant:
                text = reprlib.repr(value)
                if shown.get(name) != text:
                    shown[name] = text
                    link.tell("local", name, text)


def run_program() -> None:
    program = sys.modules["__main__"] = ModuleType("__main__")
    program.__file__ = PATH
    code = compile(Path(PATH).read_text(encoding="utf-8"), PATH, "exec")
    sys.settrace(Tracer(int(sys.argv[2]), sys.argv[3] == "1").enter)
    del sys.argv[1:]
    exec(code, vars(program))
    if link.fallback:
        link.fallback()
    elif link.function:
        getattr(program, link.function)()


def main() -> None:
    link.function = sys.argv[4]
    # Some schools have the library under this name.
    sys.modules["Robot"] = robot
    sys.stdin = sys.stdout = cast(TextIO, Console())
    # The window has its own speed.
    setattr(time, "sleep", lambda _seconds: None)  # noqa: B010
    try:
        run_program()
    except SystemExit as request:
        if request.code not in (None, 0):
            leave("error", f"SystemExit: {request.code}")
    except SyntaxError as error:
        link.line = error.lineno or 0
        leave("slip", f"{type(error).__name__}: {error.msg}")
    except BaseException as error:  # noqa: BLE001
        lines = [each.lineno for each in traceback.extract_tb(error.__traceback__) if each.filename == PATH]
        link.line = lines[-1] or 0 if lines else link.line
        if isinstance(error, Mishap) and error.action:
            link.act(error.action)
        # Python finds a mistyped name only when it gets there.
        is_slip = isinstance(error, (NameError, AttributeError, ImportError))
        leave("slip" if is_slip else "error", f"{type(error).__name__}: {error}")
    leave("end")


main()
