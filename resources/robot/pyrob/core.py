"""The same commands, under the name of the module that pyrob keeps them in."""

from pyrob.api import *  # noqa: F403
