"""Long work: seeded shards on any executor, with progress, a time limit and cancelling."""

from litera.runs.runner import Runner, Task
from litera.runs.settings import Run

__all__ = ["Run", "Runner", "Task"]
