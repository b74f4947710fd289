"""Real processes, for what a test cannot do to its own."""

import json
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

# Without -B, a test of a full disk could leave half of a bytecode file.
LITERA = [sys.executable, "-B", "-m", "litera"]


@contextmanager
def started(*command, **settings):
    """A process that is killed at the end of the block, if it is still there."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([str(word) for word in command], **{**pipes, **settings}) as process:
        try:
            yield process
        finally:
            process.kill()


def heed_ctrl_c():
    """A `preexec_fn`: a shell starts a background job with Ctrl-C ignored."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def finished(*args, **settings):
    """The exit code, output and errors of a `litera` command."""
    with started(*LITERA, *args, **settings) as process:
        out, err = process.communicate(timeout=300)
    return process.returncode, out, err


def wait_until(condition, process):
    deadline = time.monotonic() + 200
    while not condition():
        assert process.poll() is None, f"It ended too soon: {process.communicate()}"
        assert time.monotonic() < deadline
        time.sleep(0.005)


def saved_bytes(checkpoint):
    """The size of a checkpoint's shards."""
    return len(checkpoint.read_bytes().partition(b"\n")[2]) if checkpoint.exists() else 0


class Cluster:
    """A Dask scheduler and its workers on loopback, working in a folder of their own."""

    def __init__(self, stack, folder, workers):
        self._stack, self._folder = stack, folder
        card = folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", 0, "--scheduler-file", card)
        wait_until(lambda: card.exists() and card.read_text().endswith("}"), self.scheduler)
        self.address = json.loads(card.read_text())["address"]
        self.workers = []
        self.add_workers(workers)

    def add_workers(self, count):
        from distributed import Client

        flags = self.address, "--no-nanny", "--nthreads", 1
        self.workers += [self._start("worker", *flags) for _ in range(count)]
        with Client(self.address, set_as_default=False) as client:
            client.wait_for_workers(len(self.workers), timeout=200)

    def kill_worker(self):
        worker = self.workers.pop(0)
        worker.kill()
        worker.wait()

    def _start(self, *args):
        loopback = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        command = sys.executable, "-m", "dask", *args, *loopback
        return self._stack.enter_context(started(*command, cwd=self._folder, **quiet))
