"""Stands in for pyrob."""

from pyrob.api import run_tasks, task

__all__ = ["run_tasks", "task"]
