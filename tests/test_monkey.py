from collections import Counter

import pytest

from tests import monkey


@pytest.mark.parametrize("number", range(6))
def test_random_input_breaks_nothing_and_leaves_no_file(number, crows_home):
    tally = Counter()
    monkey.visit(number, 60, tally)
    assert tally.keys() - {"Title"}
    assert not crows_home.exists()
