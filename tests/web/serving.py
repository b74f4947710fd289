"""A real `litera serve`, on a free port of 127.0.0.1."""

import re
import signal
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def serving(port=0):
    """Yields the process and its address."""
    command = [sys.executable, "-m", "litera", "serve", "--port", str(port), "--no-browser"]
    # A shell starts a background job with Ctrl-C ignored.
    heeding = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8", **heeding) as process:
        try:
            line = process.stderr.readline()
            address = re.search(r"http://127\.0\.0\.1:\d+/", line)
            assert address, line
            yield process, address[0]
        finally:
            process.kill()
