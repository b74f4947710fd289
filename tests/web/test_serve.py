"""The command, as a process."""

import signal
import socket
import sys

import httpx2
import pytest

from tests.web.serving import serving


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_it_serves_until_ctrl_c_even_with_a_job_running():
    with (
        serving() as (process, address),
        httpx2.Client(base_url=address, trust_env=False) as client,
    ):
        assert "<title>Litera</title>" in client.get("/").text
        job = client.post("/api/bag/simulate", json={"settings": {"games": 1_000_000}}).json()
        while job["stage"] != "Playing":
            job = client.get(f"/api/jobs/{job['id']}?wait=0.1").json()
            assert job["state"] == "running"
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130
        assert "Traceback" not in process.stderr.read()


def test_a_port_in_use_is_named(litera):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}, as it is in use" in litera("serve", "--port", port, code=2).err
