"""The API in this process: no test here opens a socket, unless it starts the server itself."""

from dataclasses import replace

import pytest
from fastapi.testclient import TestClient

from litera.web import create_app
from litera.web.limits import LIMITS


class Api(TestClient):
    def result(self, path, **body):
        """What a route brings, at once or through a job."""
        response = self.post(f"/api/{path}", json=body)
        assert response.is_success, response.text
        if response.status_code == 200:
            return response.json()
        job = self.ended(response.json())
        assert job["state"] == "done", job
        return job["result"]

    def problem(self, path, **body):
        """Why a route brings nothing, at once or through a job."""
        response = self.post(f"/api/{path}", json=body)
        assert response.status_code == 202 or response.is_client_error, response.text
        reply = self.ended(response.json()) if response.is_success else response.json()
        assert reply["error"], reply
        return reply["error"]

    def ended(self, job):
        while job["state"] == "running":
            job = self.get(f"/api/jobs/{job['id']}?wait=5").json()
        return job

    def upload(self, content, name="words.txt"):
        data = content.encode() if isinstance(content, str) else content
        return self.post("/api/files", params={"name": name}, content=data).json()["id"]

    def download(self, file):
        return self.get(f"/api/files/{file['id']}").content


@pytest.fixture
def api():
    app = create_app()
    with Api(app, base_url="http://127.0.0.1:8642") as client:
        yield client
        app.state.studio.jobs.cancel_all()


@pytest.fixture
def limit():
    """Lowers some of the server's limits for one test."""
    usual = replace(LIMITS)
    yield lambda **limits: vars(LIMITS).update(limits)
    vars(LIMITS).update(vars(usual))
