"""A seeded slice of `benchmarks.soundness`, on the real pages too where they are at hand."""

import pytest

from benchmarks.soundness.samples import samples
from benchmarks.soundness.trials import DIFFERENT, SILENT, harmful_trial, harmless_trial


def check(found, harmful, harmless):
    trials = [harmful_trial(found, seed) for seed in range(harmful)]
    assert [(t.change, t.detail) for t in trials if t.outcome == SILENT] == []
    trials = [harmless_trial(found, seed) for seed in range(harmless)]
    different = [(t.change, t.detail) for t in trials if t.outcome == DIFFERENT]
    assert len(different) <= harmless // 50, different


def test_changes_to_the_bundled_matches():
    check(list(samples()), 120, 60)


@pytest.mark.slow
def test_changes_to_every_real_match(shared):
    check(list(samples([str(shared / name) for name in ("site", "blog", "sources")])), 1000, 500)
