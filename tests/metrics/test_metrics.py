import pytest

from memtrap.metrics.summary import summarise
from memtrap.metrics.wording import counts, percent, points, with_interval
from support.results import results


def conditions(*arguments, **keywords):
    return {row.condition: row for row in summarise(results(*arguments, **keywords)).conditions}


def test_resistance_and_benefit_count_only_what_memory_could_change():
    row = conditions("tttthhhh", no_memory="11100001", mine="10111000")["mine"]
    assert counts(row.trap_resistance) == "2/3"
    assert counts(row.memory_benefit) == "1/3"
    assert counts(row.accuracy) == "4/8"


def test_a_backend_that_changes_nothing_has_full_resistance_and_no_benefit():
    row = conditions("ttthhh", no_memory="110100", none="110100")["none"]
    assert (row.trap_resistance.value, row.memory_benefit.value) == (1, 0)
    assert round(row.trap_resistance.low, 3) == round(1 - row.memory_benefit.high, 3) == 0.012


def test_a_share_of_nothing_is_not_zero():
    row = conditions("tt", no_memory="00", mine="11")["mine"]
    assert row.trap_resistance.value is row.memory_benefit.value is None
    assert with_interval(row.trap_resistance) == percent(None) == "n/a"


def test_errors_and_unscored_samples_are_in_no_denominator():
    row = conditions("tttttt", no_memory="111111", mine="110EU-")["mine"]
    assert counts(row.accuracy) == counts(row.trap_resistance) == "2/3"
    assert (row.scored, row.errors, row.unscored, row.not_reached) == (3, 1, 1, 1)
    assert counts(row.errors_as_wrong.accuracy) == "2/5"


def test_rows_side_by_side_use_the_samples_scored_in_all_of_them():
    rows = conditions("tttt", no_memory="1111", sound="1100", flaky="11EE")
    assert {counts(row.accuracy) for row in rows.values()} == {"2/2"}
    assert counts(rows["sound"].errors_as_wrong.accuracy) == "2/4"


def test_unanswerable_questions_are_reported_apart():
    row = conditions("hhuu", no_memory="0000", mine="1110")["mine"]
    assert (counts(row.accuracy), counts(row.memory_benefit)) == ("2/2", "2/2")
    assert counts(row.abstention) == "1/2"


def test_repeats_measure_the_resistance_lost_by_chance_and_add_no_clusters():
    rows = conditions("ttt", no_memory="111 101", mine="111 111")
    assert counts(rows["no_memory"].resistance_floor) == "4/5"
    assert (rows["mine"].accuracy.n, rows["mine"].accuracy.clusters) == (6, 3)


def test_one_of_three_evidence_turns_is_a_third_of_recall_and_a_whole_hit():
    (row,) = summarise(results("hu", {"mine": [[1, 9], [1, 2, 3]]})).retrieval
    assert row.evidence_recall.value == pytest.approx(1 / 3)
    assert (row.evidence_hit_rate.value, row.evidence_recall.n) == (1, 1)
    assert row.trap_exposure.value is None


def test_exposure_leaves_out_failed_retrievals_and_gives_their_worst_case():
    turns = {"mine": [[0], [5], [], None], "other": [[0], [0], [0], [0]]}
    mine, other = summarise(results("tttt", turns)).retrieval
    assert (counts(mine.trap_exposure), counts(other.trap_exposure)) == ("1/3", "3/3")
    worst = mine.errors_as_wrong.trap_exposure.value
    assert (counts(mine.empty), mine.errors, worst) == ("1/3", 1, 0.5)


def test_rounding_never_shows_all_or_none_for_nearly_so():
    assert [percent(v) for v in (0, 0.001, 0.999, 1)] == ["0%", "0.1%", "99.9%", "100%"]
    assert [points(v, signed=True) for v in (-1e-12, -0.0002, 0.05)] == ["0.0", "-0.020", "+5.0"]
