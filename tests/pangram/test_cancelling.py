from threading import Event

import pytest

from litera.errors import CancelledError
from litera.pangram import Constraints, all_lines, can_finish, cheapest_sets, count_sets
from litera.runs import Run
from tests.pangram.oracle import crowded

SEARCHES = {
    "count": count_sets,
    "cheapest": cheapest_sets,
    "all": lambda *args, run: list(all_lines(*args, run=run)),
    "can_finish": can_finish,
}


@pytest.mark.parametrize("search", SEARCHES.values(), ids=SEARCHES)
def test_a_kernel_stops_in_mid_search(search):
    cancel, reports = Event(), []

    def progress(stage, done, total):
        reports.append(stage)
        if len(reports) == 6:
            cancel.set()

    # Words of four letters cannot cover 51, and the search would take years to show it.
    words = crowded(51, 3000, lengths=(4, 4)).dictionary
    with pytest.raises(CancelledError):
        search(words, Constraints(memory=200 << 20), run=Run(progress=progress, cancel=cancel))
