"""The studio under load. It starts a server of its own on 127.0.0.1, and talks to no other."""

import argparse
import asyncio
import json
import random
import re
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles
from typing import Any

from benchmarks.harness import LITERA, table

CLIENTS = 20
TARGET_MS = 20
_LOADS = (
    (CLIENTS, "once a second", 1),
    (CLIENTS, "10 times a second", 0.1),
    (CLIENTS, "without a pause", 0),
    (10 * CLIENTS, "once a second", 1),
)
_HOST = "127.0.0.1"
_NEXT = "/api/wheel/next"
_TIMEOUT_SECONDS = 120


class Client:
    """One kept-alive connection. An HTTP library would cost more a request than the server does."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self.writer = reader, writer

    async def call(self, method: str, path: str, body: object = None) -> tuple[int, Any]:
        content = b"" if body is None else json.dumps(body).encode()
        head = (
            f"{method} {path} HTTP/1.1\r\nHost: {_HOST}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        self.writer.write(head.encode() + content)
        async with asyncio.timeout(_TIMEOUT_SECONDS):
            lines = (await self._reader.readuntil(b"\r\n\r\n")).lower()
            size = int(lines.partition(b"content-length:")[2].split()[0])
            return int(lines.split()[1]), json.loads(await self._reader.readexactly(size))


def run(args: argparse.Namespace) -> None:
    with _server() as (port, process_id):
        rows = asyncio.run(_measure(port, seconds=20 if args.long else 5))
        status = Path(f"/proc/{process_id}/status")
        peak = status.exists() and re.search(r"VmHWM:\s*(\d+)", status.read_text())
    table(
        f"Next level on loopback (the target is p95 under {TARGET_MS} ms for {CLIENTS} clients)",
        ["Clients", "Each asks", "Meanwhile", "Levels a second", "p50 ms", "p95 ms", "Failed"],
        rows,
    )
    if peak:
        print(f"\nThe server's peak memory was {int(peak[1]) / 1024:.0f} MB.")


@contextmanager
def _server() -> Iterator[tuple[int, int]]:
    command = [LITERA, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            line = server.stderr.readline()
            if not (address := re.search(rf"http://{re.escape(_HOST)}:(\d+)/", line)):
                raise SystemExit(f"litera serve failed: {line}")
            yield int(address[1]), server.pid
        finally:
            server.send_signal(signal.SIGTERM)


async def _measure(port: int, seconds: float) -> list[list[object]]:
    async def once(method: str, path: str, body: object = None) -> Any:
        client = Client(*await asyncio.open_connection(_HOST, port))
        status, reply = await client.call(method, path, body)
        client.writer.close()
        if status >= 400:
            raise SystemExit(f"{path} failed: {reply}")
        return reply

    async def rows(meanwhile: str) -> list[list[object]]:
        return [
            [clients, pace, meanwhile, *await _load(port, clients, pause, seconds)]
            for clients, pace, pause in _LOADS
        ]

    await once("POST", _NEXT, {"previous": ["WARM"]})
    quiet = await rows("nothing")
    job = await once("POST", "/api/bag/simulate", {"settings": {"games": 1_000_000}})
    path = f"/api/jobs/{job['id']}"
    while job["state"] == "running" and not (job["stage"] == "Playing" and job["done"]):
        job = await once("GET", f"{path}?wait=0.2")
    busy = await rows("a simulation")
    if (await once("DELETE", path))["state"] != "cancelled":
        raise SystemExit("The simulation did not run for the whole measurement.")
    return quiet + busy


async def _load(port: int, clients: int, pause: float, seconds: float) -> list[object]:
    """Each client plays on from its own last level, after a random pause of this mean."""
    times: list[float] = []
    failed, end = 0, time.perf_counter() + seconds

    async def play(number: int) -> None:
        nonlocal failed
        client, rng = Client(*await asyncio.open_connection(_HOST, port)), random.Random(number)
        previous = ["START"]
        while time.perf_counter() + (wait := pause and rng.expovariate(1 / pause)) < end:
            await asyncio.sleep(wait)
            start, body = time.perf_counter(), {"previous": previous, "seed": rng.getrandbits(32)}
            status, level = await client.call("POST", _NEXT, body)
            times.append(1000 * (time.perf_counter() - start))
            if status == 200:
                previous = [placed["word"] for placed in level["words"]]
            else:
                failed += 1
        client.writer.close()

    await asyncio.gather(*map(play, range(clients)))
    cuts = quantiles(times, n=100, method="inclusive")
    return [len(times) / seconds, cuts[49], cuts[94], failed]
