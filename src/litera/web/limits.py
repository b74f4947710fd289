"""What the server allows, beyond the library's own limits."""

from dataclasses import dataclass

MEGABYTE = 2**20


@dataclass(frozen=True)
class Limits:
    upload_bytes: int = 64 * MEGABYTE
    json_bytes: int = MEGABYTE
    kept_bytes: int = 256 * MEGABYTE
    kept_files: int = 256
    kept_jobs: int = 64
    jobs_at_once: int = 6
    requests_at_once: int = 64
    job_seconds: float = 1800
    request_seconds: float = 60
    search_seconds: float = 180
    search_bytes: int = 1024 * MEGABYTE
    listed_words: int = 10_000
    text_length: int = 400
    levels: int = 10_000
    games: int = 1_000_000
    bags: int = 4
    draw: int = 10_000
    results: int = 100


LIMITS = Limits()
