from memtrap_recency import Recency

import memtrap


def test_recency_keeps_the_contract():
    report = memtrap.check_backend(Recency, option={"weight": 0.5})
    assert report.passed, str(report)
