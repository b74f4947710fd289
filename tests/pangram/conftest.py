import pytest

from litera._native.pangram import Machine


@pytest.fixture(params=["portable", "avx2"])
def cpu(request, monkeypatch):
    """Runs a test on each of the kernels' two paths."""
    if request.param == "avx2" and not Machine(True, 1, 0).avx2:
        pytest.skip("This processor has no AVX2.")
    monkeypatch.setenv("LITERA_CPU", request.param)
    return request.param
