"""Runs all three jobs and the studio of the Litera that is installed beside this Python.

It needs only the standard library, and works in a temporary folder, away from the checkout.
"""

import json
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request

LITERA = [sys.executable, "-I", "-m", "litera"]


def records(folder, command):
    done = subprocess.run(
        [*LITERA, *command.split()],
        cwd=folder,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )
    print(f"ok  litera {command}", flush=True)
    return [json.loads(line) for line in done.stdout.splitlines() if "--json" in command]


def check_jobs(folder):
    [level] = records(folder, "wheel generate --seed 1 --json")
    assert len(level["words"]) >= 9
    records(folder, "wheel plan --count 3 --seed 1 -o pack.jsonl")
    records(folder, "wheel export pack.jsonl --format html -o pack.html")
    records(folder, "wheel export pack.jsonl --format pdf -o pack.pdf")
    [bag] = records(folder, "bag design --json")
    assert sum(tile["count"] for tile in bag["tiles"]) == 128
    records(folder, "bag design -o report.html")
    [played] = records(folder, "bag simulate --bag erudit --games 4 --seed 1 --json")
    assert played["turns"]["mean"] > 0
    [found] = records(folder, "pangram search --limit 1 --json")
    assert len(set("".join(found["words"]))) == 33
    [sentence] = records(folder, "pangram compose --limit 1 --with съел --with фьюжн --json")
    assert len(set("".join(sentence["words"]))) == 33


def check_studio(folder):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = subprocess.Popen([*LITERA, "serve", "--no-browser", "--port", str(port)], cwd=folder)
    try:
        assert b"<html" in fetch(port, "/", server)
        assert json.loads(fetch(port, "/openapi.json", server))["paths"]
        print("ok  litera serve", flush=True)
    finally:
        server.terminate()
        server.wait()


def fetch(port, path, server):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    for _ in range(300):
        try:
            return opener.open(f"http://127.0.0.1:{port}{path}", timeout=30).read()
        except OSError:
            assert server.poll() is None, "The studio has ended."
            time.sleep(0.1)
    raise AssertionError("The studio does not answer.")


if __name__ == "__main__":
    sys.stdout.reconfigure(encoding="utf-8")  # A pipe on Windows has a legacy encoding.
    with tempfile.TemporaryDirectory() as outside:
        check_jobs(outside)
        check_studio(outside)
