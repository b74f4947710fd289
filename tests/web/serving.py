"""A real `litera serve`, on a free port of 127.0.0.1."""

import re
import sys
from contextlib import contextmanager

from tests.dependability.processes import heed_ctrl_c, started


@contextmanager
def serving(port=0):
    """Yields the process and its address."""
    command = [sys.executable, "-m", "litera", "serve", "--port", str(port), "--no-browser"]
    with started(*command, stdout=None, preexec_fn=heed_ctrl_c) as process:
        line = process.stderr.readline()
        address = re.search(r"http://127\.0\.0\.1:\d+/", line)
        assert address, line
        yield process, address[0]
