"""The same Karel, under the name that courses import."""

from collections.abc import Callable as _Callable

from gridwright_link import link as _link
from stanfordkarel import *  # noqa: F403
from stanfordkarel import beepers_present, run_karel_program

# These two are stanCode's.
on_beeper = beepers_present


def execute_karel_task(task: _Callable[[], object]) -> None:
    if _link.function:
        run_karel_program()
    else:
        _link.fallback = None
        task()
