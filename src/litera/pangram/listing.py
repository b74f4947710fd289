"""Every set of words, in a fixed order and in bounded memory."""

import hashlib
from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import replace
from functools import partial
from typing import TypeVar

import numpy as np

from litera._native import Control
from litera._native.pangram import Listing
from litera.checks import check
from litera.errors import LimitError
from litera.messages import Message
from litera.pangram.anagrams.problem import Anagram, problem_of
from litera.pangram.anagrams.searches import anagram_lines, anagram_sets, count_anagrams
from litera.pangram.counting import count_of
from litera.pangram.dictionary import Dictionary
from litera.pangram.kernel import SEARCHING, machine_for, puzzle_of
from litera.pangram.line_formats import LineFormat, LineStyle
from litera.pangram.obstacles import check_obstacle, no_solution
from litera.pangram.problem import ROW_END, Problem, Rows, WordSet
from litera.pangram.settings import Constraints
from litera.pangram.shards import Cursor, Plan, Shard, ShardSearch, Span, plan_of, rounds_of
from litera.runs import Run, Runner
from litera.words.choice import Words

Chunk = TypeVar("Chunk")

MAX_LINES = 10**8

# A checkpoint names places in the search tree. Another order of letters or steps is another tree.
_ORDER_VERSION = 1
# Short shards keep memory low and Ctrl-C prompt. One that is sent or saved must be worth the trip.
_SHARD_SECONDS, _TRAVELLING_SHARD_SECONDS = 0.005, 0.04
_MOST_ROWS_A_SECOND = 50_000_000
_LEAST_ROWS = 1024
# A core has about eight shards in hand, and a line takes about 200 bytes.
_BYTES_A_CORE_AND_ROW = 1600
# Chunks of about a megabyte use the same memory again; larger ones get fresh pages each time.
_WORDS_A_CHUNK = 1 << 16
# Estimates of the number of sets are seldom off by more than these factors.
_QUICK_SAMPLES, _QUICK_ERROR = 128, 1000
_FINE_SAMPLES, _FINE_ERROR = 2048, 5


def all_sets(
    dictionary: Dictionary | Words = None,
    constraints: Constraints | None = None,
    *,
    run: Run | None = None,
) -> Iterator[WordSet]:
    """Every set, those with the best word for the hardest letter first.

    The iterator raises `NoResultError` if there is none, and `TimeLimitError` when time is up.

    >>> from litera.words import WordChoice
    >>> words = WordChoice(words=["cab", "fed", "fab", "face"], alphabet="ABCDEF")
    >>> [found.words for found in all_sets(words, Constraints(spare=2))]
    [('FED', 'CAB'), ('FACE',)]
    """
    runner = Runner(run)
    problem = problem_of(dictionary, constraints, runner)
    if isinstance(problem, Anagram):
        return anagram_sets(problem, runner.run)
    search = _Search(problem, runner.run)
    return (found for rows in search.chunks(lambda rows: rows) for found in problem.word_sets(rows))


def all_lines(
    dictionary: Dictionary | Words = None,
    constraints: Constraints | None = None,
    *,
    line_format: LineFormat = "jsonl",
    force: bool = False,
    run: Run | None = None,
) -> Iterator[bytes | memoryview]:
    r"""`all_sets` as UTF-8 text, in chunks of whole lines, at millions of lines a second.

    Without `force`, raises `LimitError` before the first if there are over `MAX_LINES`.

    >>> from litera.words import WordChoice
    >>> words = WordChoice(words=["cab", "fed", "fab", "face"], alphabet="ABCDEF")
    >>> b"".join(all_lines(words, line_format="txt"))
    b'FED CAB (18.0)\n'
    """
    check("force", force, bool)
    runner = Runner(run)
    problem = problem_of(dictionary, constraints, runner)
    style = LineStyle.of(line_format, problem.dictionary.alphabet, problem.constraints.spare > 0)
    if isinstance(problem, Anagram):
        if not force and count_anagrams(problem, runner, enough=MAX_LINES)[0] > MAX_LINES:
            raise _too_many()
        return anagram_lines(problem, style, runner.run)
    return _lines(problem, style, runner.run, guarded=not force)


def _lines(
    problem: Problem, style: LineStyle, run: Run, guarded: bool
) -> Iterator[bytes | memoryview]:
    search = _Search(problem, run, guarded)
    writer = style.writer(problem)
    for number, chunk in enumerate(search.chunks(lambda rows: writer.write(rows).data)):
        yield style.header.encode() + chunk if number == 0 and style.header else chunk


class _Search:
    """One run through all of a problem's shards."""

    def __init__(self, problem: Problem, run: Run, guarded: bool = False) -> None:
        check_obstacle(problem)
        self._problem, self._run = problem, run
        self._machine = machine = machine_for(problem, run)
        self._listing = listing = Listing(puzzle_of(problem), machine)
        self._travels = any(way is not None for way in (run.checkpoint, run.cluster, run.executor))
        self._seconds = _TRAVELLING_SHARD_SECONDS if self._travels else _SHARD_SECONDS
        self._share_done, self._round_share = 0.0, 0.0

        guess = listing.survey([], [], _QUICK_SAMPLES).solutions if guarded else 0
        if guess > MAX_LINES * _QUICK_ERROR / 10:
            raise _too_many()
        self._table_letters = (machine.memory // 4).bit_length() - 1
        identity = None if run.checkpoint is None else self._identity()
        self._runner = Runner(replace(run, progress=self._report), identity)
        stage = Message("pangram_preparing", "Preparing")
        self._runner.watch(stage, partial(listing.prepare, self._table_letters, machine))
        if guess > MAX_LINES / _QUICK_ERROR:
            self._check_size()

    def chunks(self, render: Callable[[Rows], Chunk]) -> Iterator[Chunk]:
        found = False
        for chunk in self._rendered(render):
            found = True
            yield chunk
        self._run.progress(SEARCHING, 1, 1)
        if not found:
            raise no_solution(self._problem)

    def _rendered(self, render: Callable[[Rows], Chunk]) -> Iterator[Chunk]:
        search = self._shard_search()

        def search_and_render(shard: Shard, control: Control) -> tuple[list[Chunk], Cursor | None]:
            rows, rest = search(shard, control)
            return list(map(render, _in_chunks(rows))), rest

        for shards, share in rounds_of(self._plan):
            self._round_share = share
            # Rows are a quarter of their text's size, so they travel; at home, all cores render.
            results = (
                (
                    (map(render, _in_chunks(rows)), rest)
                    for rows, rest in self._runner.map(SEARCHING, search, shards)
                )
                if self._travels
                else self._runner.map(SEARCHING, search_and_render, shards)
            )
            for (chunks, rest), (_, end) in zip(results, shards, strict=True):
                yield from chunks
                # A shard with far more sets than was estimated is finished here, piece by piece.
                while rest is not None:
                    more, rest = self._runner.watch("", partial(search_and_render, (rest, end)))
                    yield from more
            self._share_done += share

    def _plan(self, span: Span) -> Plan:
        """A plan rests on estimates, which differ with the memory allowed. So it is made as a
        shard of its own, on this machine, and a checkpoint keeps it with the rest."""
        at_home = copy(self._runner)
        at_home.run = replace(at_home.run, executor=None, cluster=None)
        (plan,) = at_home.map("", lambda one, _: plan_of(self._listing, one, self._seconds), [span])
        return plan

    def _shard_search(self) -> ShardSearch:
        problem = self._problem
        affordable = self._machine.memory // 2 // (_BYTES_A_CORE_AND_ROW * self._run.cores)
        most_rows = max(min(int(self._seconds * _MOST_ROWS_A_SECOND), affordable), _LEAST_ROWS)
        limits = problem.words_left, problem.spare, self._table_letters, most_rows
        return ShardSearch(problem.masks, problem.letters, *limits, self._listing)

    def _check_size(self) -> None:
        lines = self._listing.survey([], [], _FINE_SAMPLES).solutions
        if MAX_LINES / _FINE_ERROR < lines < MAX_LINES * _FINE_ERROR:
            lines = count_of(self._problem, self._runner).solutions
        if lines > MAX_LINES:
            raise _too_many()

    def _identity(self) -> dict[str, object]:
        """All that the shards and their rows depend on. Checkpoints hold these very keys."""
        problem, constraints = self._problem, self._problem.constraints
        words = problem.dictionary.isograms.packed(problem.dictionary.ids[problem.ranks])
        flags = {
            "with": problem.given,
            "spare": constraints.spare,
            "max-words": constraints.max_words,
            **({} if constraints.letters is None else {"letters": problem.letters}),
        }
        return {
            "command": "pangram search",
            "order of the sets": _ORDER_VERSION,
            "alphabet": problem.dictionary.alphabet.letters,
            "words": hashlib.sha256(words + problem.costs.astype("<i4").tobytes()).hexdigest(),
            **{f"--{flag}": value for flag, value in flags.items()},
        }

    def _report(self, stage: str, done: float, total: float) -> None:
        """Shows the rounds as one stage."""
        if stage == SEARCHING and done < total:
            self._run.progress(stage, self._share_done + self._round_share * done / total, 1)
        elif stage and stage != SEARCHING:
            self._run.progress(stage, done, total)


def _in_chunks(rows: Rows) -> Iterator[Rows]:
    while len(rows):
        start = min(_WORDS_A_CHUNK, len(rows) - 1)
        size = start + int(np.argmax(rows[start : start + 128] == ROW_END)) + 1
        yield rows[:size]
        rows = rows[size:]


def _too_many() -> LimitError:
    return LimitError(
        "pangram_too_many_lines",
        "The sets would take more than {most:,} lines. Add `force` to list them, narrow the "
        "search with `with_words` or `top_words`, or only count them.",
        most=MAX_LINES,
    )
