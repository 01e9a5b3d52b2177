import pytest

from memtrap.cli.terminal import Pace


@pytest.mark.parametrize("total", [32, 48, 100, 1000])
@pytest.mark.parametrize(("at_once", "start_up"), [(1, 0), (16, 0), (16, 90), (64, 5)])
def test_the_time_left_is_about_right_or_not_given(total, at_once, start_up):
    ends = [start_up + 21 * (1 + number // at_once) + number / 1000 for number in range(total)]
    pace = Pace(total)
    given = [(left, ends[-1] - now) for now in ends if (left := pace.left(now)) is not None]
    assert given or total < 5 * at_once
    assert all(left == pytest.approx(true, rel=0.5, abs=21) for left, true in given)
