"""A real `litera serve`, on a free port of 127.0.0.1."""

import re
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def serving(port=0):
    """Yields the process and its address."""
    command = [sys.executable, "-m", "litera", "serve", "--port", str(port), "--no-browser"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as process:
        try:
            line = process.stderr.readline()
            address = re.search(r"http://127\.0\.0\.1:\d+/", line)
            assert address, line
            yield process, address[0]
        finally:
            process.kill()
