"""The same Karel, under the name that courses import."""

from stanfordkarel import *  # noqa: F403
